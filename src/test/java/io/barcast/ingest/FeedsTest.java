package io.barcast.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.barcast.bars.BarExports;
import io.barcast.bars.BarStore;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.queue.Failure;
import io.barcast.queue.FailureReason;
import io.barcast.queue.Job;
import io.barcast.queue.JobState;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import io.barcast.testing.TestDatabases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where the server has TimescaleDB, as it has under .ci/run, the source table and the stored bars are hypertables. */
class FeedsTest {
    private final Map<String, String> source = TestDatabases.create();
    private final Jdbi theirs =
            Jdbi.create(source.get("BARCAST_DB_URL"), source.get("BARCAST_DB_USER"), source.get("BARCAST_DB_PASSWORD"));
    private final TestApp app = new TestApp();
    private final Map<String, String> environment = app.environment;
    private final Bars bars = Samples.market(Interval.DAY, 0).bars("A");

    @TempDir
    Path inbox;

    @AfterEach
    void close() {
        app.close();
    }

    private IngestResult ingest(String fields) {
        Job job = app.readSources(fields);
        assertThat(job.failure()).isNull();
        return job.resultAs(IngestResult.class);
    }

    /** Of an ingest that may not be tried again. */
    private Failure failure() {
        Job job = app.readSources("retries: 0");
        assertThat(job.state()).isEqualTo(JobState.FAILED);
        return job.failure();
    }

    private void drop(String name, String content, int minutesAgo) throws IOException {
        Files.setLastModifiedTime(
                Files.writeString(inbox.resolve(name), content),
                FileTime.from(Instant.now().minusSeconds(60L * minutesAgo)));
    }

    private void sql(String statements) {
        theirs.useHandle(handle -> handle.execute(statements));
    }

    private void makeHypertable(String table) {
        if (app.count("pg_extension where extname = 'timescaledb'") == 1) {
            sql("create extension timescaledb");
            sql("select create_hypertable('" + table + "', 'time', chunk_time_interval => interval '7 days')");
        }
    }

    private void useTable(String name) {
        source.forEach((key, value) -> environment.put(key.replace("_DB_", "_SOURCE_"), value));
        environment.put("BARCAST_SOURCE_TABLE", name);
    }

    @Test
    void withNoSourceConfiguredAnIngestWithoutFilesIsRefused() {
        assertThatThrownBy(() -> ingest("")).hasMessageContaining("BARCAST_INBOX and BARCAST_SOURCE_TABLE is set");
    }

    @Test
    void theInboxLoadsEachFileOnceOldestFirstAndABadOneHoldsUpNoOther() throws IOException {
        environment.put("BARCAST_INBOX", inbox.toString());
        drop("z.csv", Samples.text(BarExports.of(bars.slice(0, 100))), 9);
        drop(
                "a.csv",
                Samples.text(BarExports.of(Samples.scaled(bars, i -> 1, i -> 2).slice(99, 110))),
                5);
        Bars many = Samples.market(Interval.MINUTE, 0).bars("M");
        String half = Stream.of("M", "N", "O")
                .map(name -> Samples.text(BarExports.of(many)).replace(",M,", "," + name + ","))
                .collect(Collectors.joining());
        drop("bad.csv", half + "2024-12-31T15:00:07Z,O,1,2,1,2,0\n", 7);
        drop("next.csv.part", "half", 1);

        IngestResult result = ingest("");
        assertThat(List.of(result.added(), result.replaced(), app.count("bar"), app.count("series")))
                .containsExactly(110L, 1L, 110L, 1L);
        assertThat(result.refused()).singleElement().asString().startsWith("bad.csv holds 1m bars, but");
        BarStore store = app.stores.bars();
        assertThat(store.load(store.find("A", null), new DateRange(bars.date(99), bars.date(99)))
                        .volume())
                .containsExactly(2 * bars.volume()[99]);

        assertThat(result.passedOver()).containsExactly("next.csv.part");
        assertThat(failure().message()).contains("bad.csv holds");
        Files.delete(inbox.resolve("bad.csv"));
        assertThat(ingest("").files()).isZero();
        assertThat(ingest("full: true").files()).isEqualTo(2);
    }

    @Test
    void aDryRunShowsTheReadingAndStoresNothing() throws IOException {
        environment.put("BARCAST_INBOX", inbox.toString());
        drop("AB.csv", "Day;Price;Open;High;Low\n13.01.2023;1,5;1;2;1\n", 1);
        IngestResult result = ingest("dryRun: true");
        assertThat(result.readings().get(0).firstBar()).isEqualTo("2023-01-13,AB,1,2,1,1.5,0");
        assertThat(result.readings().get(0).columns()).containsEntry("close", "Price");
        assertThat(app.count("bar") + app.count("series") + app.count("inbox_file"))
                .isZero();
        assertThat(ingest("").added()).isEqualTo(result.added()).isEqualTo(1);
    }

    @Test
    void aTableIsReadFromALookBackAndNewSymbolsWhole() {
        useTable("market.\"Stock OHLCV\"");
        sql("""
                create schema market;
                create table market."Stock OHLCV" (time timestamptz, ticker text, timeframe text, open numeric, high numeric,
                    low numeric, "Close" numeric, volume bigint, ingested_at timestamptz default now());
                """);
        makeHypertable("market.\"Stock OHLCV\"");
        sql("""
                insert into market."Stock OHLCV" select day at time zone 'America/New_York', 'ab', '1day', 10, 12, 9, 11, 100
                    from generate_series(timestamp '2024-01-01', '2024-01-31', '1 day') day;
                insert into market."Stock OHLCV" values ('2024-01-31 14:30Z', 'ab', '5min', 1, 2, 1, 2, 3), ('2024-01-31 14:00Z', 'ab', '1hour', 1, 2, 1, 2, 3)
                """);
        assertThat(ingest("").added()).isEqualTo(32);

        sql("""
                update market."Stock OHLCV" set volume = 7 where timeframe = '1day' and extract(day from time at time zone 'UTC') in (2, 29);
                insert into market."Stock OHLCV" values ('2024-02-01 05:00Z', 'ab', '1day', 10, 12, 9, 12, 1, '2024-02-03'),
                    ('2024-02-01 05:00Z', 'ab', '1day', 10, 12, 9, 10, 1, '2024-02-02'), ('2020-01-02 05:00Z', 'cd', '1day', 1, 2, 1, 2, 3, null)
                """);
        IngestResult night = ingest("");
        assertThat(List.of(night.rows(), night.added(), night.replaced())).containsExactly(12L, 2L, 1L);
        assertThat(Samples.text(new BarExports(app.stores.bars()).bars("AB", Interval.DAY, null, null, false)))
                .endsWith("2024-02-01,AB,10,12,9,12,1\n");
        assertThat(ingest("full: true").replaced()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        "BARCAST_SOURCE_PASSWORD, a-mistyped-password",
        "BARCAST_SOURCE_PASSWORD, ''",
        "BARCAST_SOURCE_USER, nobody"
    })
    void aWrongSignInFailsTheJobEvenIfTheInboxHasFiles(String variable, String value) throws IOException {
        useTable("prices");
        environment.put(variable, value);
        environment.put("BARCAST_INBOX", inbox.toString());
        drop("a.csv", Samples.text(BarExports.of(bars.slice(0, 10))), 1);

        Failure failure = failure();

        assertThat(failure.reason()).isEqualTo(FailureReason.BAD_INPUT);
        assertThat(failure.message()).contains("refused the connection").doesNotContain("a-mistyped-password");
        assertThat(app.count("bar")).isZero();
    }

    @Test
    void aSourceThatDropsTheConnectionUsesUpTheJobsRetries() {
        useTable("prices");
        sql("""
                create view prices as select date '2024-01-02' as date, 'AB' as symbol, 1 as open, 2 as high, 1 as low, 2 as close
                where pg_terminate_backend(pg_backend_pid())
                """);

        assertThat(failure().reason()).isEqualTo(FailureReason.SOURCE_UNAVAILABLE);
    }

    @Test
    void aSymbolThatContradictsItsStoredBarsHoldsUpNoOtherInTheTable() {
        useTable("prices");
        sql("""
                create table prices as select day::date as date, symbol, 10.0 as open, 12.0 as high, 9.0 as low, 11.0 as close
                from generate_series(timestamp '2024-01-08', '2024-01-11', '1 day') day, unnest(array['AB', 'CD', 'EF']) symbol
                """);
        ingest("");
        sql("""
                update prices set high = 1200, close = 1100 where symbol = 'CD' and date = '2024-01-10';
                insert into prices select '2024-01-12', symbol, 10, 12, 9, 11 from unnest(array['AB', 'CD', 'EF']) symbol
                """);

        IngestResult night = ingest("");

        assertThat(night.symbols().get("1d")).containsExactly("AB", "EF");
        assertThat(night.added()).isEqualTo(2);
        assertThat(night.refused()).singleElement().asString().contains("CD");
    }

    @Test
    void aQuestionAboutTheTablesRowsNamesTheVariableThatAnswersIt() {
        useTable("prices");
        sql(
                "create view prices as select timestamptz '2024-01-02 15:00Z' as time, 'AB' as symbol, 1 as open, 2 as high, 1 as low, 2 as close");

        assertThat(failure().message()).startsWith("BARCAST_SOURCE_INTERVAL: prices has too few rows");
        environment.put("BARCAST_SOURCE_INTERVAL", "5m");
        assertThat(ingest("").added()).isEqualTo(1);
    }

    @Test
    void anInboxThatIsNotMountedFailsTheJob() {
        environment.put("BARCAST_INBOX", inbox.resolve("missing").toString());

        assertThat(failure().field()).isEqualTo("BARCAST_INBOX");
    }

    @Test
    void aViewWithOtherNamesNeedsThemAndAWrongSettingIsNamed() {
        useTable("prices; drop table x");
        assertThat(failure().field()).isEqualTo("BARCAST_SOURCE_TABLE");
        useTable("prices");
        sql(
                "create view prices as select date '2024-01-02' as dy, 'AB' as code, 1 as open, 2 as high, 1 as low, 2 as fin");
        assertThat(failure().message()).startsWith("BARCAST_SOURCE_COLUMNS: prices has no column");
        environment.put("BARCAST_SOURCE_COLUMNS", "date=dy,close=fin");
        assertThat(ingest("").added()).isEqualTo(1);
    }
}
