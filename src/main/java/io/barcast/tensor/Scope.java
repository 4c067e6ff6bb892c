package io.barcast.tensor;

import static java.util.Objects.requireNonNull;

import ai.djl.pytorch.engine.PtNDManager;
import ai.djl.pytorch.jni.JniUtils;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Owns the native memory of tensors. Each new tensor belongs to the innermost open scope of the thread that made it,
 * whichever scope its inputs belong to, and is freed when that scope closes. So sharing long-lived weights between
 * threads leaks nothing.
 */
public final class Scope implements AutoCloseable {
    private static final ThreadLocal<@Nullable Scope> CURRENT = new ThreadLocal<>();

    private final @Nullable Scope outer = CURRENT.get();
    private final PtNDManager manager;

    private Scope(PtNDManager manager) {
        this.manager = manager;
        CURRENT.set(this);
    }

    /** Opens a scope on the calling thread, which must also close it. */
    public static Scope open(DeviceKind device) {
        Torch.prepareThread();
        return new Scope(Torch.newManager(device));
    }

    /** Runs {@code work} and frees every tensor that it made. */
    public static void run(Runnable work) {
        try (Scope unused = nested()) {
            work.run();
        }
    }

    /** Runs {@code work} and frees every tensor that it made, but for the result and what gradients need. */
    public static Tensor keep(Supplier<Tensor> work) {
        PtNDManager owner = manager();
        try (Scope unused = nested()) {
            Tensor result = work.get();
            result.array().attach(owner);
            return result;
        }
    }

    /** Runs {@code work}, copies its result to the host, and frees every tensor that it made. */
    public static float[] read(Supplier<Tensor> work) {
        try (Scope unused = nested()) {
            return work.get().toFloats();
        }
    }

    /** Like {@link #keep}, while recording operations for {@link Tensor#gradients}. */
    public static Tensor record(Supplier<Tensor> work) {
        JniUtils.setGradMode(true);
        try {
            return keep(work);
        } finally {
            JniUtils.setGradMode(false);
        }
    }

    static PtNDManager manager() {
        return requireNonNull(CURRENT.get(), "no tensor scope is open on this thread").manager;
    }

    private static Scope nested() {
        return new Scope((PtNDManager) manager().newSubManager());
    }

    @Override
    public void close() {
        CURRENT.set(outer);
        manager.close();
    }
}
