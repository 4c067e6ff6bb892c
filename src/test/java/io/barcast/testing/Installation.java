package io.barcast.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.barcast.bars.BarExports;
import io.barcast.db.EmbeddedPostgres;
import io.barcast.db.Home;
import io.barcast.market.Interval;
import io.barcast.support.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/** The packaged application with a home of its own, run as a user runs it. */
public final class Installation implements AutoCloseable {
    /** Not an address, so a test that sets a key and no stand-in is refused, and cannot reach the real service. */
    static final Map<String, String> NO_VENDOR = Map.of("BARCAST_ALPACA_URL", "none-in-tests");

    private static final String LAUNCHER = Path.of("barcast").toAbsolutePath().toString();

    /** How a command ended. */
    public record Outcome(int code, String out, String err) {
        public JsonNode json() {
            assertThat(code).as(err).isZero();
            return Json.read(out, JsonNode.class);
        }
    }

    /** A command that has been started. */
    public record Running(Process process, Path out, Path err) {
        public Outcome finish() {
            int code = process.onExit().orTimeout(4, TimeUnit.MINUTES).join().exitValue();
            return new Outcome(code, read(out), read(err));
        }

        public String errSoFar() {
            return read(err);
        }

        /** Waits for a worker that this command has started. */
        public ProcessHandle worker() {
            return await().atMost(Duration.ofMinutes(1))
                    .until(
                            () -> process.children()
                                    .filter(child -> child.info()
                                            .commandLine()
                                            .orElse("")
                                            .contains(" worker --job"))
                                    .findFirst(),
                            Optional::isPresent)
                    .orElseThrow();
        }
    }

    /** A server that is ready. */
    public record Served(Running running, String url) {}

    public final Path folder;
    public final Map<String, String> environment = new HashMap<>(NO_VENDOR);

    private final List<Process> started = new CopyOnWriteArrayList<>();

    public Installation(Path folder) {
        this.folder = folder;
        environment.put("BARCAST_HOME", home().toString());
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("BARCAST_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1");
    }

    public Path home() {
        return folder.resolve("barcast home");
    }

    public Outcome run(String... arguments) {
        return start(Map.of(), "", arguments).finish();
    }

    public Outcome pipe(String input, String... arguments) {
        return start(Map.of(), input, arguments).finish();
    }

    public Running start(Map<String, String> settings, String input, String... arguments) {
        try {
            List<String> command = new ArrayList<>(List.of(LAUNCHER));
            command.addAll(List.of(arguments));
            Path out = Files.createTempFile(folder, "out", "");
            Path err = Files.createTempFile(folder, "err", "");
            var builder = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectInput(Files.writeString(Files.createTempFile(folder, "in", ""), input)
                            .toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile());
            builder.environment().keySet().removeIf(name -> name.matches("(BARCAST|KUBERNETES|DJL|OPT_OUT)_.*"));
            builder.environment().putAll(environment);
            builder.environment().putAll(settings);
            Process process = builder.start();
            started.add(process);
            return new Running(process, out, err);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Served serve(Map<String, String> settings) {
        Running server = start(settings, "", "serve", "--port", "0");
        Pattern listening = Pattern.compile("Listening on: (http://[\\w.:]+)");
        await().atMost(Duration.ofMinutes(2))
                .until(() -> !server.process().isAlive()
                        || listening.matcher(server.errSoFar()).find());
        Matcher url = listening.matcher(server.errSoFar());
        assertThat(url.find()).as(server.errSoFar()).isTrue();
        return new Served(server, url.group(1));
    }

    /** Writes gzipped files of generated five-minute bars into a folder, and returns its name. */
    public String writeBars(String... symbols) throws IOException {
        Path bars = Files.createDirectories(folder.resolve("bars"));
        for (String symbol : symbols) {
            try (var out = new GZIPOutputStream(Files.newOutputStream(bars.resolve(symbol + ".csv.gz")))) {
                BarExports.of(Samples.market(Interval.FIVE_MINUTES, 0.3).bars(symbol))
                        .body()
                        .writeTo(out);
            }
        }
        return "bars";
    }

    public boolean isDatabaseRunning() {
        return Files.exists(home().resolve("db/postmaster.pid"));
    }

    public static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        for (Process process : started) {
            process.destroy();
            process.onExit()
                    .completeOnTimeout(process, 30, TimeUnit.SECONDS)
                    .join()
                    .destroyForcibly();
        }
        EmbeddedPostgres.stop(new Home(home()), /* force= */ true);
    }
}
