package io.barcast.tensor;

import io.barcast.support.Threads;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** The threads that compute, called lanes: one for each core, or one that feeds the GPU. */
public final class Lanes implements AutoCloseable {
    private final Compute compute;
    private final List<ExecutorService> threads = new ArrayList<>();

    public Lanes(Compute compute) {
        this.compute = compute;
        // A lane keeps its thread, and with it libtorch's cached kernels and its own heap.
        for (int lane = 0; lane < compute.threads(); lane++) {
            threads.add(Executors.newSingleThreadExecutor(Threads.daemon("lane-" + lane)));
        }
    }

    public int count() {
        return threads.size();
    }

    /** Calls {@code work} once on each lane with that lane's number, inside a scope of its own, and waits for all. */
    public void run(IntConsumer work) {
        CompletableFuture<?>[] running = new CompletableFuture<?>[count()];
        Arrays.setAll(
                running,
                lane -> CompletableFuture.runAsync(
                        () -> {
                            try (Scope unused = Scope.open(compute.device())) {
                                work.accept(lane);
                            }
                        },
                        threads.get(lane)));
        Threads.join(CompletableFuture.allOf(running));
    }

    /** Hands the items to whichever lane is free, each inside a scope of its own, and waits for all. */
    public <T> void forEach(List<T> items, Consumer<T> work) {
        var next = new AtomicInteger();
        run(lane -> {
            for (int i; (i = next.getAndIncrement()) < items.size(); ) {
                T item = items.get(i);
                Scope.run(() -> work.accept(item));
            }
        });
    }

    @Override
    public void close() {
        threads.forEach(ExecutorService::shutdown);
    }
}
