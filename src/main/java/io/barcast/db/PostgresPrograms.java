package io.barcast.db;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.security.auth.module.UnixSystem;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.tukaani.xz.XZInputStream;

/** The PostgreSQL programs that ship inside the application, unpacked on first use. */
final class PostgresPrograms {
    /** What a program printed, and whether it succeeded. */
    record Outcome(boolean succeeded, String output) {}

    private static final String SYSTEM = System.getProperty("os.name");
    private static final boolean WINDOWS = SYSTEM.startsWith("Windows");

    private final Path folder;
    private final Path output;

    /** The caller holds the control lock. */
    PostgresPrograms(Home home) throws IOException {
        folder = home.resolve("postgres-17.5");
        output = home.resolve("db-control.log");
        if (!Files.isDirectory(folder)) {
            Path draft = home.emptyFolder("postgres.new");
            unpack(draft);
            Files.move(draft, folder, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    Outcome run(String program, String... arguments) throws IOException {
        List<String> command = new ArrayList<>();
        if (!WINDOWS && new UnixSystem().getUid() == 0) {
            // PostgreSQL refuses to run as root. In a new user namespace the same account has no privileges.
            command.addAll(List.of("unshare", "--user"));
        }
        command.add(folder.resolve("bin").resolve(program).toString());
        command.addAll(List.of(arguments));
        // Not a pipe: on Windows the server would inherit it, and hold it open.
        Files.write(output, new byte[0]);
        var builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(output.toFile()));
        builder.environment().keySet().removeIf(name -> name.startsWith("PG") || name.startsWith("BARCAST_"));
        builder.environment().put("LC_ALL", "C");
        Process process = builder.start();
        process.getOutputStream().close();
        boolean succeeded = process.onExit().join().exitValue() == 0;
        return new Outcome(succeeded, new String(Files.readAllBytes(output), UTF_8).strip());
    }

    private static void unpack(Path target) throws IOException {
        String system = WINDOWS ? "windows" : SYSTEM.startsWith("Mac") ? "darwin" : "linux";
        String processor = System.getProperty("os.arch").equals("aarch64") ? "arm_64" : "x86_64";
        InputStream archive =
                PostgresPrograms.class.getResourceAsStream("/postgres-" + system + "-" + processor + ".txz");
        if (archive == null) {
            throw new UnavailableException(
                    "this build has no PostgreSQL for " + system + "-" + processor
                            + "; use the archive for that platform, or set BARCAST_DB_URL",
                    null);
        }
        try (var tar = new TarArchiveInputStream(new XZInputStream(new BufferedInputStream(archive)))) {
            for (TarArchiveEntry entry; (entry = tar.getNextEntry()) != null; ) {
                Path file = entry.resolveIn(target);
                Files.createDirectories(entry.isDirectory() ? file : requireNonNull(file.getParent()));
                if (entry.isSymbolicLink()) {
                    Files.createSymbolicLink(file, Path.of(entry.getLinkName()));
                } else if (entry.isFile()) {
                    Files.copy(tar, file);
                    if (!WINDOWS) {
                        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
                    }
                }
            }
        }
    }
}
