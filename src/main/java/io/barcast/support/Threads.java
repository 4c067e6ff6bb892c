package io.barcast.support;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Small conveniences for background work. */
public final class Threads {
    private Threads() {}

    public static ThreadFactory daemon(String name) {
        return work -> {
            var thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** Waits for the work, and throws what it threw as if it had run on this thread. */
    public static <T> T join(CompletableFuture<T> work) {
        try {
            return work.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /**
     * Works on a few items at once, and hands each result to {@code use} on the calling thread, in the items' order. No more
     * than {@code threads + 1} results exist at a time.
     */
    public static <T, R> void inOrder(List<T> items, int threads, Function<T, R> work, BiConsumer<T, R> use) {
        ExecutorService pool = Executors.newFixedThreadPool(threads, daemon("ahead"));
        try {
            Deque<CompletableFuture<R>> begun = new ArrayDeque<>();
            Iterator<T> waiting = items.iterator();
            for (T item : items) {
                while (begun.size() <= threads && waiting.hasNext()) {
                    T next = waiting.next();
                    begun.add(CompletableFuture.supplyAsync(() -> work.apply(next), pool));
                }
                use.accept(item, join(begun.remove()));
            }
        } finally {
            pool.shutdown();
        }
    }

    public static void sleep(Duration time) {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted", e);
        }
    }
}
