package io.barcast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.barcast.testing.Installation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** What the command line says of itself, and of mistakes. */
class UsageTest {
    private static final Pattern CALL =
            Pattern.compile("(?:^|[ (|])(?:\\./|bin/)?barcast ([^#|>)\\n]*)", Pattern.MULTILINE);
    private static final Pattern SHELL_BLOCK = Pattern.compile("```sh\n(.*?)```", Pattern.DOTALL);

    private record Said(int code, String text) {}

    private static Said say(String line) {
        PrintStream out = System.out;
        PrintStream err = System.err;
        var bytes = new ByteArrayOutputStream();
        try (var both = new PrintStream(bytes, true, UTF_8)) {
            System.setOut(both);
            System.setErr(both);
            return new Said(Main.execute(line.split(" ", -1)), bytes.toString(UTF_8));
        } finally {
            System.setOut(out);
            System.setErr(err);
        }
    }

    private static List<String> callsIn(String shell) {
        return CALL.matcher(shell.replace("\\\n", " ").replaceAll("(?m)^kubectl.*|(^| )#.*", ""))
                .results()
                .map(call -> call.group(1).strip())
                .toList();
    }

    private static void assertUnderstood(String call) {
        assertThatCode(() -> Main.parser("")
                        .parseArgs(call.replaceFirst("^help ", "--help ")
                                .replaceAll("\"?\\$\\w+\"?", "1")
                                .split(" +", -1)))
                .as(call)
                .doesNotThrowAnyException();
    }

    @Test
    void everyCommandDescribesItsArgumentsAndHasExamplesThatItUnderstands() {
        assertThat(Choices.tree(Main.parser("")).map(CommandLine::getCommandSpec))
                .allSatisfy(command -> {
                    assertThat(command.args())
                            .as(command.qualifiedName())
                            .allMatch(argument -> argument.description().length > 0);
                    assertThat(callsIn(String.join("\n", command.usageMessage().footer())))
                            .as(command.qualifiedName())
                            .isNotEmpty()
                            .allSatisfy(UsageTest::assertUnderstood);
                });
    }

    @Test
    void everyCommandInTheDocsIsUnderstood() throws IOException {
        try (Stream<Path> pages = Files.list(Path.of("docs"))) {
            List<String> calls = Stream.concat(pages, Stream.of(Path.of("README.md"), Path.of("CONTRIBUTING.md")))
                    .filter(page -> page.toString().endsWith(".md"))
                    .flatMap(
                            page -> SHELL_BLOCK.matcher(Installation.read(page)).results())
                    .flatMap(block -> callsIn(block.group(1)).stream())
                    .toList();
            assertThat(calls).hasSizeGreaterThan(15).allSatisfy(UsageTest::assertUnderstood);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            jbos                        | unknown command 'jbos'; did you mean 'jobs'?
            help igest                  | unknown command 'igest'; did you mean 'ingest'?
            db bakup file               | unknown command 'bakup'; did you mean 'backup'?
            db                          | name one of backup, migrate, restore, stop
            jobs --stat=failed          | unknown option '--stat'; did you mean '--state'?
            jobs --state faild          | did you mean 'failed'?
            features A --prest helios   | unknown option '--prest'; did you mean '--preset'?
            export 1 trads              | did you mean 'trades'?
            job 1 2                     | one argument too many: '2'
            job one                     | 'one' is not a whole number
            bars A --from 1/2/2025      | '1/2/2025' is not a date such as 2025-10-31
            """)
    void aMistakeIsNamedWithWhatMayHaveBeenMeant(String line, String message) {
        Said said = say(line);
        assertThat(said.text()).contains(message).hasLineCount(2);
        assertThat(said.code()).isEqualTo(ExitCode.BAD_INPUT);
    }

    @Test
    void nothingIsSuggestedForANameThatIsFarFromAll() {
        assertThat(say("frobnicate").text()).doesNotContain("did you mean");
        assertThat(say("bars A --interval 2m").text()).doesNotContain("did you mean");
    }

    @Test
    void helpListsValuesAsUsersSpellThem() {
        assertThat(say("help export").text())
                .contains("Usage: barcast export [-h] [-o=FILE] ID WHAT", "forecasts, trades", "Examples:");
    }

    @Test
    void bashCompletesCommandsAndValues(@TempDir Path folder) throws IOException {
        Path script = Files.writeString(folder.resolve("completion"), CompletionCommand.script());
        Process bash = new ProcessBuilder("bash", "-c", """
                source "$0" 2>/dev/null
                offer() { COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE="$*"; _complete_barcast 2>/dev/null; echo "${COMPREPLY[@]}"; }
                offer barcast ing
                offer barcast bars --interval 5
                """, script.toString()).start();
        assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8).lines())
                .containsExactly("ingest", "5m");
    }
}
