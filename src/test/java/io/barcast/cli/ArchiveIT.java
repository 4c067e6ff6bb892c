package io.barcast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.security.auth.module.UnixSystem;
import io.barcast.testing.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The distribution archive, as someone meets it who has only Java. */
class ArchiveIT {
    @Test
    void unpackedReadOnlyItRunsTheDemoForAUserWhoIsNotRoot(@TempDir Path folder) throws IOException {
        Path archive = Path.of(System.getProperty("barcast.archive"));
        Path unpacked = Files.createDirectory(folder.resolve("with a space"));
        Path home = Files.createDirectory(folder.resolve("user"));
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwxrwxrwx"));
        run(home, List.of("tar", "-xf", archive.toString(), "-C", unpacked.toString(), "--strip-components=1"));
        Path link = Files.createSymbolicLink(folder.resolve("barcast"), unpacked.resolve("bin/barcast"));
        List<String> barcast = new UnixSystem().getUid() == 0
                ? List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", link.toString())
                : List.of(link.toString());

        assertThat(run(home, barcast, "--version")).matches("barcast \\d+\\.\\d+\\.\\d+ \\(.*\\)\n");
        assertThat(run(home, barcast, "demo", "--steps", "20", "--quiet"))
                .contains("generated", "Verdict")
                .doesNotContain("job 1:");

        assertThat(Installation.read(home.resolve("barcast-demo.html"))).contains("DEMO01");
        assertThat(home.resolve(".cache/barcast")).isDirectoryContaining("glob:**.jsa");

        List<String> profiled = Stream.concat(
                        Stream.of("env", "BARCAST_JAVA_OPTIONS=-XX:StartFlightRecording"), barcast.stream())
                .toList();
        assertThat(run(home, profiled, "models")).contains("demo@1");
    }

    private static String run(Path home, List<String> program, String... arguments) throws IOException {
        var builder = new ProcessBuilder(
                        Stream.concat(program.stream(), Stream.of(arguments)).toList())
                .directory(home.toFile())
                .redirectErrorStream(true);
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment().put("HOME", home.toString());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("DJL_CACHE_DIR", home.resolve("djl").toString());
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output;
    }
}
