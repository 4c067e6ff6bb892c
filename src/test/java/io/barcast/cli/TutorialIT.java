package io.barcast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.db.EmbeddedPostgres;
import io.barcast.db.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the shell blocks of the tutorial in one shell, and compares what each prints with the block that follows it. */
class TutorialIT {
    private static final Pattern STEP =
            Pattern.compile("```sh\n(.*?)```\n(?:\n```(?:text|yaml)\n(.*?)```)?", Pattern.DOTALL);
    private static final String END_OF_STEP = "end of step";
    private static final String LEFT_OUT = "...";
    private static final Pattern TIMES_AND_SPEEDS =
            Pattern.compile("\\d{4}-\\d\\d-\\d\\dT[\\d:]+Z|after \\d.*|[\\d,]+ windows a second");
    private static final Pattern FIGURE = Pattern.compile("([-+]?\\d[\\d,]*(?:\\.\\d+)?)(%?)[.,:]?");

    private record Step(String commands, String shown) {}

    @Test
    void theCommandsPrintWhatThePageShows(@TempDir Path folder) throws IOException {
        List<Step> steps = STEP.matcher(Files.readString(Path.of("docs/tutorial.md")))
                .results()
                .map(block -> new Step(block.group(1), requireNonNullElse(block.group(2), "")))
                .toList();

        String[] printed = run(steps, folder).split(END_OF_STEP + "\n", -1);

        boolean trained = false;
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            trained |= step.commands().contains("submit");
            assertThat(fits(lines(step.shown()), lines(printed[i]), trained))
                    .as("%sprinted%n%sbut the page shows%n%s", step.commands(), printed[i], step.shown())
                    .isTrue();
        }
        assertThat(trained).isTrue();
        assertThat(folder.resolve("backtest.html")).content(UTF_8).contains("daily@1", "No edge");
    }

    /** Works in a folder that stands for both the reader's clone and their home. */
    private static String run(List<Step> steps, Path folder) throws IOException {
        for (String name : List.of("barcast", "examples")) {
            Files.createSymbolicLink(folder.resolve(name), Path.of(name).toAbsolutePath());
        }
        String script = steps.stream()
                .map(step -> step.commands() + "echo " + END_OF_STEP + "\n")
                .collect(Collectors.joining());
        Path output = folder.resolve("output");
        var shell = new ProcessBuilder("bash", "-e", "-o", "pipefail", "-c", script)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        shell.environment().keySet().removeIf(name -> name.matches("(BARCAST|KUBERNETES)_.*"));
        shell.environment()
                .putAll(Map.of(
                        "HOME", folder.toString(),
                        "JAVA_HOME", System.getProperty("java.home"),
                        "BARCAST_DEVICE", "cpu",
                        "BARCAST_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1",
                        "BARCAST_WORKER_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1"));
        Process process = shell.start();
        try {
            int code = process.onExit().orTimeout(8, TimeUnit.MINUTES).join().exitValue();
            assertThat(code).as(Files.readString(output)).isZero();
            return Files.readString(output);
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            EmbeddedPostgres.stop(new Home(folder.resolve("barcast-tutorial")), /* force= */ true);
        }
    }

    private static List<String> lines(String text) {
        return TIMES_AND_SPEEDS.matcher(text).replaceAll("?").lines().toList();
    }

    private static boolean fits(List<String> shown, List<String> printed, boolean roughly) {
        if (shown.isEmpty()) {
            return printed.isEmpty();
        }
        List<String> rest = shown.subList(1, shown.size());
        if (shown.get(0).equals(LEFT_OUT)) {
            return IntStream.rangeClosed(0, printed.size())
                    .anyMatch(skipped -> fits(rest, printed.subList(skipped, printed.size()), roughly));
        }
        return !printed.isEmpty()
                && sameLine(shown.get(0), printed.get(0), roughly)
                && fits(rest, printed.subList(1, printed.size()), roughly);
    }

    private static boolean sameLine(String shown, String printed, boolean roughly) {
        String[] expected = shown.strip().split(" +", -1);
        String[] actual = printed.strip().split(" +", -1);
        return expected.length == actual.length
                && IntStream.range(0, expected.length)
                        .allMatch(i -> expected[i].equals(actual[i]) || (roughly && near(expected[i], actual[i])));
    }

    /** Each kind of CPU rounds a network's sums in its own way, which can add or remove a trade. */
    private static boolean near(String shown, String printed) {
        Matcher expected = FIGURE.matcher(shown);
        Matcher actual = FIGURE.matcher(printed);
        if (!expected.matches() || !actual.matches()) {
            return false;
        }
        double value = Double.parseDouble(expected.group(1).replace(",", ""));
        double slack = expected.group(2).isEmpty() ? Math.max(0.02, 0.02 * Math.abs(value)) : 1;
        return Math.abs(Double.parseDouble(actual.group(1).replace(",", "")) - value) <= slack;
    }
}
