package io.barcast.tensor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.engine.PtSymbolBlock;
import ai.djl.pytorch.jni.IValue;
import ai.djl.pytorch.jni.JniUtils;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Libtorch operators that DJL lacks, or mishandles for bfloat16: its casts abort the JVM or cut the gradient. They are
 * the methods of a stateless TorchScript module, {@code operators.torchscript}, which libtorch interprets itself.
 */
final class Operators {
    private static final PtSymbolBlock MODULE = load();
    private static final MethodHandle RUN = findRun();
    private static final Constructor<IValue> WRAP = findWrap();

    private Operators() {}

    /** Arguments are tensors, lists of tensors, integers and doubles. */
    static Tensor call(String operator, Object... arguments) {
        try (IValue result = run(operator, arguments)) {
            return new Tensor(result.toTensor(Scope.manager()));
        }
    }

    static List<Tensor> callForList(String operator, Object... arguments) {
        try (IValue result = run(operator, arguments)) {
            return Arrays.stream(result.toTensorArray(Scope.manager()))
                    .map(Tensor::new)
                    .toList();
        }
    }

    static void callInPlace(String operator, Object... arguments) {
        run(operator, arguments).close();
    }

    private static IValue run(String operator, Object... arguments) {
        IValue[] values = new IValue[arguments.length];
        long[] handles = new long[arguments.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = wrap(arguments[i]);
            handles[i] = values[i].getHandle();
        }
        try {
            // "true" leaves this thread's gradient mode as it is; "false" keeps the default CUDA stream.
            return WRAP.newInstance((long) RUN.invokeExact((long) MODULE.getHandle(), operator, handles, true, false));
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        } finally {
            Arrays.stream(values).forEach(IValue::close);
        }
    }

    private static IValue wrap(Object argument) {
        if (argument instanceof Tensor tensor) {
            return IValue.from(tensor.array());
        }
        if (argument instanceof List<?> list) {
            return IValue.listFrom(
                    list.stream().map(item -> ((Tensor) item).array()).toArray(PtNDArray[]::new));
        }
        Number number = (Number) argument;
        return number instanceof Double ? IValue.from(number.doubleValue()) : IValue.from(number.longValue());
    }

    private static PtSymbolBlock load() {
        var archive = new ByteArrayOutputStream();
        try (InputStream source = requireNonNull(Operators.class.getResourceAsStream("operators.torchscript"))) {
            try (var zip = new ZipOutputStream(archive)) {
                add(zip, "version", "3".getBytes(ISO_8859_1));
                // Pickles of an empty tuple, and of an Ops object with training = False.
                add(zip, "constants.pkl", "\u0080\2).".getBytes(ISO_8859_1));
                add(
                        zip,
                        "data.pkl",
                        "\u0080\2c__torch__\nOps\n)\u0081}(X\10\0\0\0training\u0089ub.".getBytes(ISO_8859_1));
                add(zip, "code/__torch__.py", source.readAllBytes());
            }
            return JniUtils.loadModule(
                    Torch.newManager(DeviceKind.CPU), new ByteArrayInputStream(archive.toByteArray()), false, false);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void add(ZipOutputStream zip, String name, byte[] content) throws IOException {
        zip.putNextEntry(new ZipEntry("ops/" + name));
        zip.write(content);
    }

    /** DJL's public calls either switch gradients off or take only tensors, so this reaches the one beneath both. */
    private static MethodHandle findRun() {
        try {
            Class<?> library = Class.forName("ai.djl.pytorch.jni.PyTorchLibrary");
            MethodHandles.Lookup lookup = MethodHandles.privateLookupIn(library, MethodHandles.lookup());
            MethodType type = MethodType.methodType(
                    long.class, long.class, String.class, long[].class, boolean.class, boolean.class);
            return lookup.findVirtual(library, "moduleRunMethod", type)
                    .bindTo(lookup.findStaticVarHandle(library, "LIB", library).get());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this version of DJL is not supported", e);
        }
    }

    private static Constructor<IValue> findWrap() {
        try {
            Constructor<IValue> constructor = IValue.class.getDeclaredConstructor(long.class);
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException e) {
            throw new LinkageError("this version of DJL is not supported", e);
        }
    }
}
