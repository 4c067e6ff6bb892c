package io.barcast.queue.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.barcast.queue.Lease;
import io.barcast.queue.worker.Worker;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** One worker in a child JVM. */
final class WorkerProcess {
    private static final int KEPT_OUTPUT_BYTES = 8000;

    private final Process process;
    private final Path output;

    /** {@code command} starts Barcast; {@code environment} is the whole of the child's. */
    WorkerProcess(List<String> command, Map<String, String> environment, Lease lease) throws IOException {
        // A file, not a pipe: the worker must be able to outlive this process.
        output = Files.createTempFile("barcast-worker", ".log");
        var builder = new ProcessBuilder(Stream.concat(command.stream(), Worker.arguments(lease).stream())
                        .toList())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        process = builder.start();
    }

    OptionalInt exitCode() {
        return process.isAlive() ? OptionalInt.empty() : OptionalInt.of(process.exitValue());
    }

    /** Asks the worker to stop, and kills it if it has not within the grace period. */
    CompletableFuture<?> stop(Duration grace) {
        process.destroy();
        return process.onExit()
                .completeOnTimeout(process, grace.toMillis(), TimeUnit.MILLISECONDS)
                .thenCompose(unused -> process.destroyForcibly().onExit());
    }

    /** The end of what the JVM or libtorch printed, which is the only trace of a crash. The rest is deleted. */
    String takeOutput() {
        try (InputStream in = Files.exists(output) ? Files.newInputStream(output) : InputStream.nullInputStream()) {
            in.skipNBytes(Math.max(output.toFile().length() - KEPT_OUTPUT_BYTES, 0));
            String text = new String(in.readAllBytes(), UTF_8);
            Files.deleteIfExists(output);
            return text;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
