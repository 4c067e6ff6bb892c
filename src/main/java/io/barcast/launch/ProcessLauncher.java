package io.barcast.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.barcast.job.Failure;
import io.barcast.job.JobLogs;
import io.barcast.job.Lease;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jdbi.v3.core.Handle;

/** Runs each worker as a child JVM, so that a native crash or a memory kill ends one attempt and nothing else. */
public final class ProcessLauncher implements Launcher {
    private static final int GRACE_SECONDS = 10;
    private static final int KEPT_OUTPUT_BYTES = 8000;

    private final List<String> command;
    private final Map<String, String> environment;
    private final JobLogs logs;

    /** {@code command} starts Barcast; {@code environment} is the whole of the child's. */
    public ProcessLauncher(List<String> command, Map<String, String> environment, JobLogs logs) {
        this.command = command;
        this.environment = environment;
        this.logs = logs;
    }

    @Override
    public Handle launch(Lease lease) {
        List<String> arguments = new ArrayList<>(command);
        arguments.addAll(List.of("worker", "--job=" + lease.job(), "--attempt=" + lease.attempt()));
        try {
            // A file, not a pipe: the worker must be able to outlive this process.
            Path output = Files.createTempFile("barcast-worker", ".log");
            var builder =
                    new ProcessBuilder(arguments).redirectErrorStream(true).redirectOutput(output.toFile());
            builder.environment().clear();
            builder.environment().putAll(environment);
            return new Child(lease, builder.start(), output);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private final class Child implements Handle {
        private final Lease lease;
        private final Process process;
        private final Path output;

        Child(Lease lease, Process process, Path output) {
            this.lease = lease;
            this.process = process;
            this.output = output;
        }

        @Override
        public Optional<Failure> ended() {
            if (process.isAlive()) {
                return Optional.empty();
            }
            int code = process.exitValue();
            keepOutput(code != 0);
            return Optional.of(Worker.failureOf(code));
        }

        @Override
        public void stop() {
            process.destroy();
            process.onExit()
                    .completeOnTimeout(process, GRACE_SECONDS, TimeUnit.SECONDS)
                    .join();
            process.destroyForcibly().onExit().join();
        }

        /** What the JVM or libtorch printed is the only trace of a crash. */
        private void keepOutput(boolean wanted) {
            try {
                if (wanted && Files.exists(output)) {
                    try (InputStream in = Files.newInputStream(output)) {
                        in.skipNBytes(Math.max(Files.size(output) - KEPT_OUTPUT_BYTES, 0));
                        String text = new String(in.readAllBytes(), UTF_8).strip();
                        if (!text.isEmpty()) {
                            logs.append(lease, text);
                        }
                    }
                }
                Files.deleteIfExists(output);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
