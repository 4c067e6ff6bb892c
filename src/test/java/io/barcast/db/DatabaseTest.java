package io.barcast.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.barcast.app.Barcast;
import io.barcast.app.Settings;
import io.barcast.market.Interval;
import io.barcast.queue.Dispatchers;
import io.barcast.queue.Job;
import io.barcast.report.Export;
import io.barcast.support.ConflictException;
import io.barcast.support.Threads;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import io.barcast.testing.TestDatabases;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseTest {
    @Test
    void theEmbeddedServerIsDurablePrivateAndStopsWithItsLastUser(@TempDir Path folder) throws IOException {
        var home = new Home(folder.resolve("home"));
        try (EmbeddedPostgres server = EmbeddedPostgres.join(home);
                Database database = Database.external(server.address())) {
            assertThat(Stream.of("fsync", "synchronous_commit", "listen_addresses")
                            .map(name -> database.jdbi()
                                    .withHandle(handle -> handle.select("show " + name)
                                            .mapTo(String.class)
                                            .one())))
                    .containsExactly("on", "on", "127.0.0.1");
            assertThatThrownBy(
                            () -> Database.external(new Address(server.address().jdbcUrl(), "barcast", "guess")))
                    .isInstanceOf(UnavailableException.class)
                    .hasMessageContaining("password authentication failed");
        }

        assertThat(home.resolve("db/postmaster.pid")).doesNotExist();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home.resolve("db-password"))))
                .isEqualTo("rw-------");
    }

    @Test
    void aUserStartsAKilledServerAgainButNotOneThatWasStopped(@TempDir Path folder) throws IOException {
        var home = new Home(folder);
        try (Database database = Database.embedded(home)) {
            database.jdbi().useHandle(handle -> handle.execute("create table public.kept as select 7 as value"));
            ProcessHandle server = ProcessHandle.of(Long.parseLong(Files.readAllLines(home.resolve("db/postmaster.pid"))
                            .get(0)))
                    .orElseThrow();
            List<ProcessHandle> children = server.children().toList();
            server.destroyForcibly();
            children.forEach(ProcessHandle::destroyForcibly);

            await().atMost(Duration.ofMinutes(1))
                    .ignoreExceptions()
                    .until(() -> 7
                            == database.jdbi()
                                    .withHandle(handle -> handle.select("select value from public.kept")
                                            .mapTo(Integer.class)
                                            .one()));

            EmbeddedPostgres.stop(home, /* force= */ true);
            await().during(Duration.ofMillis(2500)).until(() -> !Files.exists(home.resolve("db/postmaster.pid")));
        }
    }

    @Test
    void aCallMadeWhileTheDatabaseRefusesConnectionsWaitsForIt() {
        Map<String, String> settings = TestDatabases.create();
        String name = settings.get("BARCAST_DB_URL").replaceFirst(".*/", "");
        try (Database database = Barcast.connect(new Settings(settings));
                Database other = Barcast.connect(new Settings(TestDatabases.create()))) {
            other.jdbi().useHandle(handle -> {
                handle.execute("alter database " + name + " allow_connections false");
                handle.execute("select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = ?", name);
            });
            // Until it has been idle for half a second, the broken connection is handed out untested.
            Threads.sleep(Duration.ofMillis(600));

            CompletableFuture<Boolean> call =
                    CompletableFuture.supplyAsync(database::answers, work -> new Thread(work).start());
            await().during(Duration.ofMillis(1500)).until(() -> !call.isDone());
            other.jdbi().useHandle(handle -> handle.execute("alter database " + name + " allow_connections true"));

            assertThat(call.join()).isTrue();
        }
    }

    @Test
    void aCopyOfARunningHomeGetsAServerOfItsOwn(@TempDir Path folder) throws IOException {
        var original = new Home(folder.resolve("original"));
        var copy = new Home(folder.resolve("copy"));
        try (Database running = Database.embedded(original)) {
            running.jdbi()
                    .useHandle(handle -> handle.execute("create table public.kept as select 7 as value; checkpoint"));
            assertThat(new ProcessBuilder(
                                    "cp",
                                    "-a",
                                    original.path().toString(),
                                    copy.path().toString())
                            .start()
                            .onExit()
                            .join()
                            .exitValue())
                    .isZero();

            try (Database copied = Database.embedded(copy)) {
                copied.jdbi().useHandle(handle -> handle.execute("update public.kept set value = 8"));
            }

            int kept = running.jdbi()
                    .withHandle(handle -> handle.select("select value from public.kept")
                            .mapTo(Integer.class)
                            .one());
            assertThat(kept).isEqualTo(7);
        }
    }

    @Test
    void aStalePidFileGetsNoOtherProcessSignalled(@TempDir Path folder) throws IOException {
        var home = new Home(folder);
        Process other = new ProcessBuilder("sh", "-c", "read line # not this home's postgres").start();
        try {
            Files.createDirectory(home.resolve("db"));
            Files.writeString(home.resolve("db/postmaster.pid"), other.pid() + "\n" + home.resolve("db") + "\n");

            assertThat(EmbeddedPostgres.stop(home, /* force= */ true)).isTrue();
            assertThat(other.isAlive()).isTrue();
        } finally {
            other.destroyForcibly();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:postgresql://127.0.0.1/db;password=hunter2",
                "jdbc:postgresql://127.0.0.1/db&password=hunter2",
                "jdbc:postgresql://127.0.0.1/db?user=me;Password=hunter2",
                "jdbc:postgresql://127.0.0.1/db?user=me?password=hunter2",
                "jdbc:postgresql://me:hunter2@127.0.0.1/db",
                "postgresql://127.0.0.1/db password=hunter2"
            })
    void aPasswordInTheWrongPlaceIsRefusedAndNotRepeated(String url) {
        assertThatThrownBy(() -> Address.parse(url, null, null))
                .hasMessageContaining("wrong place")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void aMalformedUrlIsRefusedWithoutItsPassword() {
        assertThatThrownBy(() ->
                        Database.external(Address.parse("jdbc:postgresql://127.0.0.1:port/db?password=x", null, null)))
                .hasMessage("cannot connect to jdbc:postgresql://127.0.0.1:port/db: the URL is malformed")
                .hasNoCause();
    }

    @Test
    void racingFirstUsersMigrateOnceAndANewerSchemaIsRefused() throws IOException {
        var settings = new Settings(TestDatabases.create());
        Stream.generate(() -> CompletableFuture.runAsync(
                        () -> Barcast.open(settings).close(), work -> new Thread(work).start()))
                .limit(3)
                .toList()
                .forEach(CompletableFuture::join);

        try (Database database = Barcast.connect(settings);
                Stream<Path> scripts = Files.list(Path.of("src/main/resources/db/migration"))) {
            assertThat(database.jdbi().withHandle(Migrations::version))
                    .isEqualTo(Migrations.LATEST)
                    .isEqualTo((int) scripts.count());
            database.jdbi()
                    .useHandle(handle ->
                            handle.execute("update flyway_schema_history set version = '99' where version = '1'"));
        }
        assertThatThrownBy(() -> Barcast.open(settings)).hasMessageContaining("upgrade Barcast");
    }

    @Test
    void barsAndForecastsAreHypertablesWhereTimescaleIsInstalled() {
        try (var app = new TestApp()) {
            boolean installed = app.count("pg_available_extensions where name = 'timescaledb'") == 1;

            assertThat(app.count("pg_trigger where tgname = 'ts_insert_blocker'"))
                    .isEqualTo(installed ? 2 : 0);
        }
    }

    @Test
    void aWriteMadeDuringAnotherTransactionDoesNotJoinIt() {
        try (var app = new TestApp()) {
            app.jdbi.useTransaction(outer -> {
                new Dispatchers(app.jdbi).announce(UUID.randomUUID());
                outer.rollback();
            });

            assertThat(app.count("dispatcher")).isEqualTo(1);
        }
    }

    @Test
    void aUrlsPasswordIsReadButNeverShown() {
        Address address = Address.parse("postgres://me:p%40ss+w@db:5433/prices?sslmode=require&password=x", null, null);

        assertThat(List.of(address.user(), address.password())).containsExactly("me", "p@ss+w");
        assertThat(address).hasToString("jdbc:postgresql://db:5433/prices");
    }

    @Test
    void aRestoredBackupHoldsEverythingAndTakesNewJobs(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("backup");
        try (var from = new TestApp();
                var to = new TestApp()) {
            from.ingest(Samples.market(Interval.DAY, 0.5).bars("A"));
            from.run("{\"kind\": \"train\", \"preset\": \"nova\", \"recipe\": \"paper\", \"overrides\": " + Samples.TINY
                    + "}");
            Job backtest = from.run(
                    "{\"kind\": \"backtest\", \"model\": \"nova\", \"rules\": {\"threshold\": 0, \"longOnly\": false}}");
            var bytes = new ByteArrayOutputStream();
            Backup.write(from.barcast.database(), bytes);

            byte[] damaged = bytes.toByteArray();
            damaged[damaged.length / 2] ^= 1;
            Files.write(file, damaged);
            assertThatThrownBy(() -> Backup.restore(to.barcast.database(), file))
                    .hasMessageContaining("not a whole Barcast backup");
            assertThat(to.count("job")).isZero();

            Files.write(file, bytes.toByteArray());
            Backup.restore(to.barcast.database(), file);

            assertThat(to.export(backtest, Export.TRADES)).isNotEmpty().isEqualTo(from.export(backtest, Export.TRADES));
            String forecast = "{\"kind\": \"forecast\", \"model\": \"nova\", \"asOf\": \"latest\"}";
            assertThat(to.export(to.run(forecast), Export.FORECASTS))
                    .isEqualTo(from.export(from.run(forecast), Export.FORECASTS));
            assertThatThrownBy(() -> Backup.restore(to.barcast.database(), file))
                    .isInstanceOf(ConflictException.class);
        }
    }
}
