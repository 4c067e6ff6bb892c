package io.barcast.testing;

import io.barcast.app.Barcast;
import io.barcast.app.Settings;
import io.barcast.db.Address;
import io.barcast.db.Backup;
import io.barcast.db.Database;
import io.barcast.db.EmbeddedPostgres;
import io.barcast.db.Home;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;

/**
 * Gives each test an empty database on a real server: the one at {@code BARCAST_TEST_DB_URL}, or else an embedded one that
 * lasts as long as the JVM.
 */
public final class TestDatabases {
    private static final Address SERVER = server();

    private TestDatabases() {}

    /** The settings that point Barcast at a new database. */
    public static Map<String, String> create() {
        String name = "test_" + UUID.randomUUID().toString().replace("-", "");
        Jdbi.create(SERVER.jdbcUrl(), SERVER.user(), SERVER.password())
                .useHandle(handle -> handle.execute("create database " + name + " template template0"));
        return Map.of(
                "BARCAST_DB_URL", SERVER.jdbcUrl().replaceFirst("[^/]*$", name),
                "BARCAST_DB_USER", SERVER.user(),
                "BARCAST_DB_PASSWORD", SERVER.password());
    }

    /** The same, for one that holds what a release with that schema stored. */
    public static Map<String, String> released(int schema) {
        Map<String, String> settings = create();
        try (Database database = Barcast.connect(new Settings(settings))) {
            Backup.restore(database, Path.of("src/test/resources/released/schema-" + schema + ".zip"));
        }
        return settings;
    }

    public static boolean isExternal() {
        return System.getenv("BARCAST_TEST_DB_URL") != null;
    }

    private static void delete(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Address server() {
        if (isExternal()) {
            return Address.parse(System.getenv("BARCAST_TEST_DB_URL"), null, null);
        }
        try {
            Path folder = Files.createTempDirectory("barcast-test");
            EmbeddedPostgres server = EmbeddedPostgres.join(new Home(folder));
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                server.close();
                delete(folder);
            }));
            return server.address();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
