package io.barcast.db;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.barcast.support.Threads;
import java.io.File;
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
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.logging.Logger;
import java.util.stream.Stream;

/**
 * One process's use of the PostgreSQL server under a {@link Home}. The server belongs to no process: the first user
 * starts it detached, and the last one stops it. Users hold a shared lock on one file, which the system releases even
 * if they are killed; starting and stopping happen under an exclusive lock on another. A JVM may use a home only once at
 * a time, since file locks belong to the process. Every user watches the server, and starts it again if it dies.
 */
public final class EmbeddedPostgres implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(EmbeddedPostgres.class.getName());
    private static final String USER = "barcast";
    private static final String PASSWORD = "db-password";
    /** A file that tells a stop that was asked for from a crash. */
    private static final String STOPPED = "db-stopped";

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
    private final int port;
    private final ScheduledExecutorService watch =
            Executors.newSingleThreadScheduledExecutor(Threads.daemon("database watch"));

    private EmbeddedPostgres(Home home, FileChannel users, int port) {
        this.home = home;
        this.users = users;
        this.port = port;
        var unused = watch.scheduleWithFixedDelay(this::revive, 1, 1, TimeUnit.SECONDS);
    }

    public static EmbeddedPostgres join(Home home) {
        try (FileChannel control = open(home, "control.lock")) {
            control.lock();
            var programs = new PostgresPrograms(home);

            if (!exists(home)) {
                initialize(home, programs);
            }
            int port = runningPort(home).orElse(0);
            if (port == 0) {
                port = choosePort(home);
                start(home, programs, port);
            }
            FileChannel users = open(home, "users.lock");
            users.lock(0, Long.MAX_VALUE, /* shared= */ true);
            return new EmbeddedPostgres(home, users, port);
        } catch (IOException e) {
            throw new UnavailableException("the embedded database in " + home.path() + " cannot start: " + e, e);
        }
    }

    /** Whether the home has a database. Asking makes nothing. */
    public static boolean exists(Home home) {
        return Files.isDirectory(home.path().resolve("db"));
    }

    /** Stops the server unless it has users, or with {@code force} even then. Returns whether it is now stopped. */
    public static boolean stop(Home home, boolean force) {
        try (FileChannel control = open(home, "control.lock");
                FileChannel users = open(home, "users.lock")) {
            control.lock();
            if (!force && users.tryLock() == null) {
                return !isOwnServer(home, readPidFile(home));
            }
            Files.write(home.resolve(STOPPED), new byte[0]);
            if (!isOwnServer(home, readPidFile(home))) {
                return true;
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
        return new Address("jdbc:postgresql://127.0.0.1:" + port + "/postgres", USER, home.secret(PASSWORD));
    }

    @Override
    public synchronized void close() {
        watch.shutdown();
        try {
            users.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        stop(home, /* force= */ false);
    }

    /** Starts a server that has died on the port that its users know. A try that fails is followed by the next. */
    private synchronized void revive() {
        try {
            if (watch.isShutdown() || !hasDied()) {
                return;
            }
            try (FileChannel control = open(home, "control.lock")) {
                control.lock();
                if (hasDied()) {
                    start(home, new PostgresPrograms(home), port);
                    LOG.warning("The embedded database had died, and runs again; see " + log(home));
                }
            }
        } catch (IOException | RuntimeException e) {
            LOG.warning("The embedded database has died: " + e.getMessage());
        }
    }

    private boolean hasDied() throws IOException {
        return exists(home) && !Files.exists(home.resolve(STOPPED)) && !isOwnServer(home, readPidFile(home));
    }

    /** The data folder appears only once it is whole. */
    private static void initialize(Home home, PostgresPrograms programs) throws IOException {
        Path draft = home.emptyFolder("db.new");
        home.secret(PASSWORD);
        PostgresPrograms.Outcome made = programs.run(
                "initdb",
                "--pgdata=" + draft,
                "--username=" + USER,
                "--pwfile=" + home.resolve(PASSWORD),
                "--auth=scram-sha-256",
                // Stretching guards weak passwords. This one is 192 random bits, and every connection would pay for it.
                "--set=scram_iterations=1",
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
            List<String> lines = readPidFile(home);
            if (!isOwnServer(home, lines)) {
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

    private static List<String> readPidFile(Home home) throws IOException {
        try {
            return Files.readAllLines(pidFile(home), ISO_8859_1);
        } catch (NoSuchFileException e) {
            return List.of();
        }
    }

    /**
     * Whether the pid file names a running server of this very folder. After a reboot its number can belong to any
     * program, and in a copy of a home it names the original's server.
     */
    private static boolean isOwnServer(Home home, List<String> pidFile) throws IOException {
        if (pidFile.isEmpty() || !pidFile.get(0).matches("\\d{1,9}")) {
            return false;
        }
        boolean postgres = ProcessHandle.of(Long.parseLong(pidFile.get(0)))
                .map(ProcessHandle::info)
                .flatMap(info -> info.commandLine().or(info::command))
                .filter(command -> command.contains("postgres"))
                .isPresent();
        // A server works in its data folder. Only Linux shows that; elsewhere, the file's second line names the folder.
        Optional<File> folder = Stream.concat(
                        Stream.of("/proc/" + pidFile.get(0) + "/cwd"),
                        pidFile.stream().skip(1).limit(1))
                .map(File::new)
                .filter(File::isDirectory)
                .findFirst();
        return postgres && (folder.isEmpty() || Files.isSameFile(folder.get().toPath(), data(home)));
    }

    /** Takes the last port again if it is free, so that users who outlived a crash of the server find the new one. */
    private static int choosePort(Home home) throws IOException {
        Path portFile = home.resolve("db-port");
        String last = Files.exists(portFile) ? Files.readString(portFile).strip() : "";
        int port;
        try {
            port = freePort(last.matches("\\d{1,5}") ? Integer.parseInt(last) : 0);
        } catch (BindException e) {
            port = freePort(0);
        }
        Files.writeString(portFile, port + "\n");
        return port;
    }

    private static void start(Home home, PostgresPrograms programs, int port) throws IOException {
        Files.deleteIfExists(pidFile(home));
        // After a crash, the log holds its cause.
        if (Files.deleteIfExists(home.resolve(STOPPED))) {
            Files.deleteIfExists(log(home));
        }
        PostgresPrograms.Outcome started =
                control(home, programs, "start", "--log=" + log(home), "--options=-p " + port);
        if (!started.succeeded()) {
            throw new UnavailableException(
                    "the embedded database did not start; see " + log(home) + ": " + started.output(), null);
        }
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
