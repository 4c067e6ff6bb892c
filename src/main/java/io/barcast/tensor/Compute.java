package io.barcast.tensor;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/**
 * The hardware that a job computes on.
 *
 * @param threads how many single-threaded workers share each batch; 1 on a GPU, which takes batches whole
 */
public record Compute(DeviceKind device, Precision precision, int threads) {

    /** Takes the fastest available choice for whatever is not given. This loads libtorch. */
    public static Compute choose(
            @Nullable DeviceKind device, @Nullable Precision precision, @Nullable Integer threads) {
        if (device == DeviceKind.CUDA && !Torch.hasGpu()) {
            throw new NoGpuException();
        }
        DeviceKind chosen = device != null ? device : Torch.hasGpu() ? DeviceKind.CUDA : DeviceKind.CPU;
        return new Compute(
                chosen,
                requireNonNullElse(precision, Torch.hasBfloat16(chosen) ? Precision.BFLOAT16 : Precision.FLOAT32),
                chosen == DeviceKind.CUDA
                        ? 1
                        : requireNonNullElse(threads, Runtime.getRuntime().availableProcessors()));
    }

    @Override
    public String toString() {
        return device.label() + ", " + precision.label() + ", " + threads + (threads == 1 ? " thread" : " threads");
    }
}
