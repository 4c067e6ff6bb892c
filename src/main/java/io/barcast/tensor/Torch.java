package io.barcast.tensor;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import ai.djl.Device;
import ai.djl.engine.Engine;
import ai.djl.engine.StandardCapabilities;
import ai.djl.pytorch.engine.PtNDManager;
import ai.djl.pytorch.jni.JniUtils;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import com.sun.jna.ptr.IntByReference;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts libtorch, once in a process, and says what the hardware can do. */
public final class Torch {
    private static final int AMPERE = 8;
    private static final int CU_COMPUTE_CAPABILITY_MAJOR = 75;
    private static final Engine ENGINE = start();

    /** The owner of DJL's brief views of host memory. */
    static final PtNDManager HOST = (PtNDManager) ENGINE.newBaseManager(Device.cpu());

    private static final boolean CPU_HAS_BFLOAT16 = cpuHasBfloat16();

    private Torch() {}

    /** Takes the fastest available choice for whatever is not given. */
    public static Compute choose(
            @Nullable DeviceKind device, @Nullable Precision precision, @Nullable Integer threads) {
        if (device == DeviceKind.CUDA && !hasGpu()) {
            throw new NoGpuException();
        }
        DeviceKind chosen = device != null ? device : hasGpu() ? DeviceKind.CUDA : DeviceKind.CPU;
        return new Compute(
                chosen,
                requireNonNullElse(precision, hasBfloat16(chosen) ? Precision.BFLOAT16 : Precision.FLOAT32),
                chosen == DeviceKind.CUDA
                        ? 1
                        : requireNonNullElse(threads, Runtime.getRuntime().availableProcessors()));
    }

    private static Engine start() {
        // Without these two, DJL asks a cloud metadata service where it runs, and reports that.
        System.setProperty("OPT_OUT_TRACKING", "true");
        System.setProperty("ai.djl.offline", "true");
        // Work is divided among our own threads, each of which keeps one core's cache to itself.
        System.setProperty("ai.djl.pytorch.num_threads", "1");
        System.setProperty("ai.djl.pytorch.num_interop_threads", "1");
        NativeHeap.keepFreedMemory();
        return Engine.getEngine("PyTorch");
    }

    /** Sets libtorch's thread-local modes for the calling thread. */
    static void prepareThread() {
        requireNonNull(ENGINE);
        JniUtils.setNumThreads(1);
        JniUtils.setGraphExecutorOptimize(false);
        JniUtils.setGradMode(false);
    }

    /** Whether the CPU's products in this precision can go to oneDNN, which libtorch has on x86. */
    static boolean hasOneDnn(Precision precision) {
        return Platform.isIntel() && (precision == Precision.FLOAT32 || CPU_HAS_BFLOAT16);
    }

    /** Libtorch's own answer. DJL's count of GPUs needs a CUDA toolkit on the machine, which the image does not have. */
    private static boolean hasGpu() {
        return ENGINE.hasCapability(StandardCapabilities.CUDA);
    }

    /** The first GPU's major compute capability, from the driver that libtorch has started; 0 if it does not say. */
    private static int gpuGeneration() {
        var major = new IntByReference(0);
        NativeLibrary.getInstance("libcuda.so.1")
                .getFunction("cuDeviceGetAttribute")
                .invokeInt(new Object[] {major, CU_COMPUTE_CAPABILITY_MAJOR, 0});
        return major.getValue();
    }

    /** Whether the device multiplies bfloat16 in hardware. Emulated, it is slower than float32. */
    private static boolean hasBfloat16(DeviceKind device) {
        return device == DeviceKind.CUDA ? gpuGeneration() >= AMPERE : CPU_HAS_BFLOAT16;
    }

    private static boolean cpuHasBfloat16() {
        Path cpuInfo = Path.of("/proc/cpuinfo");
        if (!Files.isReadable(cpuInfo)) {
            return false;
        }
        try (Stream<String> lines = Files.lines(cpuInfo)) {
            return lines.anyMatch(Pattern.compile(" (avx512_|amx_)?bf16\\b").asPredicate());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
