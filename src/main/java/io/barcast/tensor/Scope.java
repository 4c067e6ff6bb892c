package io.barcast.tensor;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Owns the native memory of tensors. Each new tensor belongs to the innermost open scope of the thread that made it,
 * whichever scope its inputs belong to, and is freed when that scope closes. So sharing long-lived weights between
 * threads leaks nothing.
 */
public final class Scope implements AutoCloseable {
    private static final ThreadLocal<@Nullable Scope> CURRENT = new ThreadLocal<>();

    private final @Nullable Scope outer = CURRENT.get();
    private final DeviceKind device;
    private final List<Tensor> owned = new ArrayList<>();

    private Scope(DeviceKind device) {
        this.device = device;
        CURRENT.set(this);
    }

    /** Opens a scope on the calling thread, which must also close it. */
    public static Scope open(DeviceKind device) {
        Torch.prepareThread();
        return new Scope(device);
    }

    /** The calling thread's innermost scope. */
    public static Scope current() {
        return requireNonNull(CURRENT.get(), "no tensor scope is open on this thread");
    }

    /** Runs {@code work} and frees every tensor that it made. */
    public static void run(Runnable work) {
        try (Scope unused = nested()) {
            work.run();
        }
    }

    /** Runs {@code work} and frees every tensor that it made, but for the result. */
    public static Tensor keep(Supplier<Tensor> work) {
        Scope owner = current();
        try (Scope unused = nested()) {
            return owner.adopt(work.get());
        }
    }

    /** Runs {@code work}, copies its result to the host, and frees every tensor that it made. */
    public static float[] read(Supplier<Tensor> work) {
        try (Scope unused = nested()) {
            return work.get().toFloats();
        }
    }

    /**
     * Feeds each step's result to the next step, and frees it as soon as that has run, so that its memory is used again
     * while it is still in the cache.
     */
    public static Tensor pipe(Tensor input, Iterable<UnaryOperator<Tensor>> steps) {
        return keep(() -> {
            Tensor x = input;
            for (UnaryOperator<Tensor> step : steps) {
                Tensor previous = x;
                x = keep(() -> step.apply(previous));
                if (!x.equals(previous) && current().owned.remove(previous)) {
                    previous.free();
                }
            }
            return x;
        });
    }

    /** Makes a tensor of a scope within this one live as long as this one. Any other is left to its owner. */
    public Tensor adopt(Tensor tensor) {
        for (Scope inner = current(); !inner.equals(this); inner = requireNonNull(inner.outer)) {
            if (inner.owned.remove(tensor)) {
                own(tensor);
                break;
            }
        }
        return tensor;
    }

    void own(Tensor tensor) {
        owned.add(tensor);
    }

    boolean onGpu() {
        return device == DeviceKind.CUDA;
    }

    private static Scope nested() {
        return new Scope(current().device);
    }

    @Override
    public void close() {
        CURRENT.set(outer);
        owned.forEach(Tensor::free);
    }
}
