package io.barcast.db;

import io.barcast.support.Threads;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * One process's use of the PostgreSQL server under a {@link Home}. The server belongs to no process: the first user
 * starts it detached, and the last one stops it. Users hold a shared lock on one file, which the system releases even
 * if they are killed; starting and stopping happen under an exclusive lock on another. A JVM may use a home only once at
 * a time, since file locks belong to the process.
 */
public final class EmbeddedPostgres implements AutoCloseable {
    private static final String USER = "barcast";
    private static final String SETTINGS = """

            listen_addresses = '127.0.0.1'
            unix_socket_directories = ''
            max_connections = 200
            shared_buffers = 256MB
            max_wal_size = 2GB
            fsync = on
            synchronous_commit = on
            timezone = 'UTC'
            log_checkpoints = off
            jit = off
            """;

    private final Home home;
    private final FileChannel users;
    private final Address address;

    private EmbeddedPostgres(Home home, FileChannel users, Address address) {
        this.home = home;
        this.users = users;
        this.address = address;
    }

    public static EmbeddedPostgres join(Home home) {
        try (FileChannel control = open(home, "control.lock")) {
            control.lock();
            var programs = new PostgresPrograms(home);
            String password = home.secret("db-password");
            if (!Files.isDirectory(data(home))) {
                initialize(home, programs);
            }
            int port = runningPort(home).orElse(0);
            if (port == 0) {
                port = start(home, programs);
            }
            FileChannel users = open(home, "users.lock");
            users.lock(0, Long.MAX_VALUE, /* shared= */ true);
            return new EmbeddedPostgres(
                    home, users, new Address("jdbc:postgresql://127.0.0.1:" + port + "/postgres", USER, password));
        } catch (IOException e) {
            throw new UnavailableException("the embedded database in " + home.path() + " cannot start: " + e, e);
        }
    }

    /** Stops the server unless it has users, or with {@code force} even then. Returns whether it is now stopped. */
    public static boolean stop(Home home, boolean force) {
        try (FileChannel control = open(home, "control.lock");
                FileChannel users = open(home, "users.lock")) {
            control.lock();
            if (!Files.exists(pidFile(home))) {
                return true;
            }
            if (users.tryLock() == null && !force) {
                return false;
            }
            var programs = new PostgresPrograms(home);
            PostgresPrograms.Outcome stopped = control(home, programs, "stop", "--mode=fast");
            if (!stopped.succeeded() && control(home, programs, "status").succeeded()) {
                throw new UnavailableException("the embedded database did not stop: " + stopped.output(), null);
            }
            return true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Address address() {
        return address;
    }

    @Override
    public void close() {
        try {
            users.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        stop(home, /* force= */ false);
    }

    /** The data folder appears only once it is whole. */
    private static void initialize(Home home, PostgresPrograms programs) throws IOException {
        Path draft = Files.createTempDirectory(home.path(), "initializing");
        PostgresPrograms.Outcome made = programs.run(
                "initdb",
                "--pgdata=" + draft,
                "--username=" + USER,
                "--pwfile=" + home.resolve("db-password"),
                "--auth=scram-sha-256",
                "--encoding=UTF8",
                "--locale=C",
                "--data-checksums");
        if (!made.succeeded()) {
            throw new UnavailableException(
                    "the embedded database cannot be created; run as a user other than root, or set BARCAST_DB_URL: "
                            + made.output(),
                    null);
        }
        Files.writeString(
                draft.resolve("postgresql.conf"), SETTINGS, StandardOpenOption.APPEND, StandardOpenOption.SYNC);
        Files.move(draft, data(home), StandardCopyOption.ATOMIC_MOVE);
    }

    /** Waits out a server that is starting or stopping for a user that was killed meanwhile. */
    private static OptionalInt runningPort(Home home) throws IOException {
        Instant deadline = Instant.now().plus(Duration.ofMinutes(5));
        while (Instant.now().isBefore(deadline)) {
            List<String> lines;
            try {
                lines = Files.readAllLines(pidFile(home));
            } catch (NoSuchFileException e) {
                return OptionalInt.empty();
            }
            if (!isPostgres(lines)) {
                return OptionalInt.empty();
            }
            // The file's fourth line is the port, and its eighth the status.
            if (lines.size() >= 8 && lines.get(7).strip().equals("ready")) {
                return OptionalInt.of(Integer.parseInt(lines.get(3).strip()));
            }
            Threads.sleep(Duration.ofMillis(50));
        }
        throw new UnavailableException("the embedded database is stuck; see " + log(home), null);
    }

    /** After a reboot, the number in a stale file can belong to any program. */
    private static boolean isPostgres(List<String> pidFile) {
        return !pidFile.isEmpty()
                && pidFile.get(0).matches("\\d{1,9}")
                && ProcessHandle.of(Long.parseLong(pidFile.get(0)))
                        .flatMap(process -> process.info().commandLine())
                        .filter(command -> command.contains("postgres"))
                        .isPresent();
    }

    /** Takes the last port again if it is free, so that users who outlived a crash of the server find the new one. */
    private static int start(Home home, PostgresPrograms programs) throws IOException {
        Files.deleteIfExists(pidFile(home));
        Path portFile = home.resolve("db-port");
        String last = Files.exists(portFile) ? Files.readString(portFile).strip() : "";
        int port;
        try {
            port = freePort(last.matches("\\d{1,5}") ? Integer.parseInt(last) : 0);
        } catch (BindException e) {
            port = freePort(0);
        }
        Files.writeString(portFile, port + "\n");
        Files.deleteIfExists(log(home));
        PostgresPrograms.Outcome started =
                control(home, programs, "start", "--log=" + log(home), "--options=-p " + port);
        if (!started.succeeded()) {
            throw new UnavailableException(
                    "the embedded database did not start; see " + log(home) + ": " + started.output(), null);
        }
        return port;
    }

    private static int freePort(int wanted) throws IOException {
        try (var socket = new ServerSocket(wanted, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    private static PostgresPrograms.Outcome control(Home home, PostgresPrograms programs, String... arguments)
            throws IOException {
        return programs.run(
                "pg_ctl",
                Stream.concat(Stream.of(arguments), Stream.of("--pgdata=" + data(home), "--timeout=300"))
                        .toArray(String[]::new));
    }

    private static FileChannel open(Home home, String name) throws IOException {
        return FileChannel.open(
                home.resolve(name), StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
    }

    private static Path data(Home home) {
        return home.resolve("db");
    }

    private static Path pidFile(Home home) {
        return data(home).resolve("postmaster.pid");
    }

    private static Path log(Home home) {
        return home.resolve("db.log");
    }
}
