package io.barcast.forecast.network;

import io.barcast.forecast.Windows;
import io.barcast.support.Threads;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Encodes windows part by part, with the next part in the background, so that a GPU need not wait for the host. */
final class Prefetcher<T> {
    private record Pending<T>(int from, CompletableFuture<T> part) {}

    private final Windows windows;
    private final int length;
    private final Function<Windows, T> encode;
    private @Nullable Pending<T> pending;

    Prefetcher(Windows windows, int length, Function<Windows, T> encode) {
        this.windows = windows;
        this.length = length;
        this.encode = encode;
    }

    /** The part that starts at this window. One thread calls this. */
    T from(int first) {
        Pending<T> begun = pending;
        int next = first + length;
        pending = next < windows.size() ? new Pending<>(next, CompletableFuture.supplyAsync(() -> part(next))) : null;
        return begun != null && begun.from() == first ? Threads.join(begun.part()) : part(first);
    }

    /** The same part, made on the calling thread alone. */
    T part(int first) {
        return encode.apply(windows.slice(first, Math.min(first + length, windows.size())));
    }
}
