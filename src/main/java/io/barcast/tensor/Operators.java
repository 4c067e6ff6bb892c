package io.barcast.tensor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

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
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Libtorch's operators, as the methods of a stateless TorchScript module that libtorch interprets itself. DJL's own
 * calls lack many of them, and mishandle bfloat16: a cast to it aborts the JVM.
 */
final class Operators {
    private static final MethodHandle RUN = findRun();
    private static final Constructor<IValue> WRAP = findWrap();

    /** Those that every device has. */
    static final Operators COMMON = new Operators("operators.torchscript");

    private final PtSymbolBlock module;

    Operators(String resource) {
        module = load(resource);
    }

    /** Arguments are tensors, integers, doubles, booleans, strings and arrays of longs. */
    Tensor call(String operator, Object... arguments) {
        return new Tensor(run(operator, arguments));
    }

    void callInPlace(String operator, Object... arguments) {
        run(operator, arguments).close();
    }

    private IValue run(String operator, Object... arguments) {
        List<IValue> constants = new ArrayList<>();
        long[] handles = new long[arguments.length];
        try {
            for (int i = 0; i < handles.length; i++) {
                if (arguments[i] instanceof Tensor tensor) {
                    handles[i] = tensor.value().getHandle();
                } else {
                    IValue constant = constant(arguments[i]);
                    constants.add(constant);
                    handles[i] = constant.getHandle();
                }
            }
            // "true" leaves this thread's modes as they are; "false" keeps the default CUDA stream.
            return WRAP.newInstance((long) RUN.invokeExact((long) module.getHandle(), operator, handles, true, false));
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        } finally {
            constants.forEach(IValue::close);
        }
    }

    private static IValue constant(Object argument) {
        if (argument instanceof long[] list) {
            return IValue.listFrom(list);
        }
        if (argument instanceof String text) {
            return IValue.from(text);
        }
        if (argument instanceof Boolean flag) {
            return IValue.from(flag.booleanValue());
        }
        Number number = (Number) argument;
        return number instanceof Double ? IValue.from(number.doubleValue()) : IValue.from(number.longValue());
    }

    private static PtSymbolBlock load(String resource) {
        var archive = new ByteArrayOutputStream();
        try (InputStream source = requireNonNull(Operators.class.getResourceAsStream(resource))) {
            try (var zip = new ZipOutputStream(archive)) {
                add(zip, "version", "10".getBytes(ISO_8859_1));
                // Pickles of an empty tuple, and of an Ops object with training = False.
                add(zip, "constants.pkl", "\u0080\2).".getBytes(ISO_8859_1));
                add(
                        zip,
                        "data.pkl",
                        "\u0080\2c__torch__\nOps\n)\u0081}(X\10\0\0\0training\u0089ub.".getBytes(ISO_8859_1));
                add(zip, "code/__torch__.py", source.readAllBytes());
            }
            return JniUtils.loadModule(Torch.HOST, new ByteArrayInputStream(archive.toByteArray()), false, false);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void add(ZipOutputStream zip, String name, byte[] content) throws IOException {
        zip.putNextEntry(new ZipEntry("ops/" + name));
        zip.write(content);
    }

    /** DJL's public calls either change the thread's modes or take only tensors, so this reaches the one beneath both. */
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
