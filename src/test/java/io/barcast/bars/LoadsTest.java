package io.barcast.bars;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.barcast.app.Barcast;
import io.barcast.app.Settings;
import io.barcast.db.Backup;
import io.barcast.db.Database;
import io.barcast.ingest.FeedMarks;
import io.barcast.market.Bars;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.History;
import io.barcast.market.Interval;
import io.barcast.queue.Job;
import io.barcast.support.ConflictException;
import io.barcast.support.NotFoundException;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import io.barcast.testing.TestDatabases;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoadsTest {
    private static final Loading LOADING = new Loading();

    private final MarketService market = LOADING.market();

    @AfterAll
    static void close() {
        LOADING.close();
    }

    @Test
    void aLoadIsListedUnderItsJobWithItsFilesSymbolsAndChanges() {
        Bars bars = Samples.daily("LISTED", 100);
        long history = LOADING.bars(Samples.scaled(bars, i -> 2, i -> 0.5).slice(0, 60));
        Job job = LOADING.app()
                .run(
                        "kind: ingest",
                        Samples.text("a.csv", "date,symbol,action,value\n" + bars.date(60) + ",LISTED,split,2:1\n"),
                        Samples.file(bars.slice(55, 100)),
                        Samples.file(Samples.daily("BESIDE", 10)));
        LOADING.app().run("kind: ingest\ndryRun: true", Samples.file(bars));

        Load load = market.load(job.id());
        assertThat(load.files()).containsExactly("a.csv", "LISTED.csv", "BESIDE.csv");
        assertThat(load.symbols()).containsExactly("BESIDE", "LISTED");
        assertThat(load.summary()).isEqualTo("bars: 50 added, 5 replaced; 1 action changed");
        assertThat(market.loads("listed", null, 1))
                .singleElement()
                .satisfies(listed -> assertThat(listed.changes())
                        .containsExactly(
                                new LoadChange("LISTED", Interval.DAY, bars.date(55), bars.date(99), 40, 5, 0, 0, 0.5),
                                new LoadChange("LISTED", null, bars.date(60), bars.date(60), 1, 0, 0, 0, 1)));
        assertThat(market.loads("LISTED", job.id(), 50)).extracting(Load::id).containsExactly(history);
    }

    @Test
    void aBarThatALaterLoadGaveUnchangedOutlivesTheLoadThatAddedIt() {
        Bars bars = Samples.daily("KEPT", 100);
        long first = LOADING.bars(bars.slice(0, 60));
        long second = LOADING.bars(bars.slice(50, 100));

        market.undo(first, false);

        assertThat(LOADING.raw("KEPT").close()).isEqualTo(bars.slice(50, 100).close());
        assertThat(market.load(second).summary()).isEqualTo("bars: 50 added");
        market.undo(second, false);
        assertThat(LOADING.everything("KEPT")).isEqualTo("[]");
    }

    @Test
    void anUndoNamesTheLaterLoadsThatWereAcceptedOnlyBecauseOfIt() {
        Bars right = Samples.daily("LATER", 100);
        Bars wrong = Samples.named("LATER", Samples.daily("OTHER", 120));
        LOADING.bars(right);
        String original = LOADING.everything("LATER");
        long insisted = LOADING.replace(wrong.slice(50, 100));
        long next = LOADING.bars(wrong.slice(95, 110));
        String before = LOADING.everything("LATER");

        assertThatThrownBy(() -> market.undo(insisted, false))
                .isInstanceOf(ConflictException.class)
                .hasMessageContaining(
                        "load " + next + " would have been refused, as it contradicts the stored 1d bars of LATER");
        assertThat(LOADING.everything("LATER")).isEqualTo(before);

        market.undo(insisted, true);
        assertThat(LOADING.raw("LATER").close())
                .isEqualTo(History.overlay(right, wrong.slice(95, 110)).close());
        market.undo(next, false);
        assertThat(LOADING.everything("LATER")).isEqualTo(original);
    }

    @Test
    void aSymbolsActionsGoWithItsLastBarsAndComeBackWithThem() {
        Bars bars = Samples.daily("GONE", 100);
        LOADING.bars(bars);
        LOADING.bars(Samples.market(Interval.FIVE_MINUTES, 0).bars("GONE").slice(0, 100));
        LOADING.actions(Loading.dividend(bars, 50, 0.5));
        market.deleteBars("GONE", Interval.FIVE_MINUTES);
        String before = LOADING.everything("GONE");
        assertThat(market.actions("GONE")).hasSize(1);

        Load deletion = market.deleteBars("GONE", null);
        Bars successor = Samples.named("GONE", Samples.daily("OTHER", 100));
        long reused = LOADING.bars(successor);

        assertThat(deletion.summary()).isEqualTo("bars: 100 removed; 1 action changed");
        assertThat(LOADING.adjusted("GONE").close()).isEqualTo(successor.close());
        assertThatThrownBy(() -> market.undo(deletion.id(), false)).isInstanceOf(ConflictException.class);
        market.undo(reused, false);
        market.undo(deletion.id(), false);
        assertThat(LOADING.everything("GONE")).isEqualTo(before);
    }

    @Test
    void barsComeBackOnTheirOwnCalendarAndNeverBesideAnother() {
        Bars days = Samples.daily("MOVED", 20);
        Bars coins = new GeneratedMarket(
                        1,
                        ExchangeCalendar.ALWAYS_OPEN.clock(Interval.FIVE_MINUTES),
                        Samples.range("2024-03-02", "2024-03-02"),
                        0)
                .bars("MOVED");
        LOADING.bars(coins);
        long deletion = market.deleteBars("MOVED", null).id();
        long moved = LOADING.bars(days);

        assertThatThrownBy(() -> market.undo(deletion, true)).hasMessageContaining("stored on the calendar 24x7");
        market.undo(moved, false);
        market.undo(deletion, false);
        assertThat(LOADING.raw("MOVED").clock()).isEqualTo(coins.clock());
    }

    @Test
    void ofTwoWhoUndoOneLoadAtOnceOneIsToldThatItIsUndone() {
        Bars bars = Samples.daily("RACED", 100);
        LOADING.bars(bars.slice(0, 50));
        long load = LOADING.bars(bars);
        Supplier<String> undo = () -> {
            try {
                return market.undo(load, false).load().summary();
            } catch (ConflictException e) {
                return e.getMessage();
            }
        };

        CompletableFuture<String> other = CompletableFuture.supplyAsync(undo);

        assertThat(List.of(undo.get(), other.join()))
                .containsExactlyInAnyOrder("bars: 50 added, 50 unchanged", "load " + load + " has already been undone");
        assertThat(LOADING.raw("RACED").size()).isEqualTo(50);
    }

    @Test
    void afterAnUndoTheInboxLeavesTheFileAloneAndTheTableIsReadAgain(@TempDir Path inbox) throws IOException {
        Bars bars = Samples.daily("FED", 100);
        LOADING.bars(bars.slice(0, 50));
        Files.setLastModifiedTime(
                Files.writeString(inbox.resolve("fed.csv"), Samples.text(BarExports.of(bars.slice(45, 100)))),
                FileTime.from(Instant.EPOCH));
        LOADING.app().environment.put("BARCAST_INBOX", inbox.toString());
        long load = LOADING.app().readSources("").id();
        LOADING.app()
                .jdbi
                .useHandle(handle -> new FeedMarks(handle)
                        .markTable("prices", new FeedMarks.Mark("FED", Interval.DAY, bars.date(99))));

        market.undo(load, false);
        long idle = LOADING.app().readSources("").id();

        assertThat(LOADING.raw("FED").size()).isEqualTo(50);
        assertThatThrownBy(() -> market.load(idle)).isInstanceOf(NotFoundException.class);
        List<FeedMarks.Mark> marks = LOADING.app().jdbi.withHandle(handle -> new FeedMarks(handle).table("prices"));
        assertThat(marks).extracting(FeedMarks.Mark::date).containsExactly(bars.date(45));
    }

    @Test
    void aFirstLoadsBarsAreNotKeptTwice() {
        Bars bars = Samples.market(Interval.FIVE_MINUTES, 0).bars("ONCE");
        long id = LOADING.bars(bars);

        long bytes = LOADING.app()
                .jdbi
                .withHandle(handle -> handle.select("select bytes from load where id = ?", id)
                        .mapTo(Long.class)
                        .one());

        assertThat(bytes).isBetween(1L, 2L * bars.size());
    }

    @ParameterizedTest
    @ValueSource(strings = {"loaded_at = now() - interval '91 days'", "bytes = 2147483648"})
    void theOldestLoadsAreForgottenByAgeAndBySizeAndTheirBarsStay(String change) {
        Bars bars = Samples.daily(change.startsWith("bytes") ? "LARGE" : "OLD", 100);
        long old = LOADING.bars(bars.slice(0, 50));
        LOADING.app().jdbi.useHandle(handle -> handle.execute("update load set " + change + " where id = ?", old));

        long recent = LOADING.bars(bars.slice(40, 100));

        assertThat(market.loads(null, null, 50)).extracting(Load::id).containsExactly(recent);
        assertThatThrownBy(() -> market.undo(old, false)).hasMessageContaining("for up to 90 days");
        market.undo(recent, false);
        assertThat(LOADING.raw(bars.symbol()).close())
                .isEqualTo(bars.slice(0, 50).close());
    }

    @Test
    void aRestoredBackupUndoesADeletionAndGivesItsIdToNoJob(@TempDir Path folder) throws IOException {
        Bars bars = Samples.daily("SAVED", 20);
        LOADING.bars(bars);
        long deletion = market.deleteBars("SAVED", null).id();
        try (OutputStream out = Files.newOutputStream(folder.resolve("backup.zip"))) {
            Backup.write(LOADING.app().barcast.database(), out);
        }
        Map<String, String> settings = TestDatabases.create();
        try (Database database = Barcast.connect(new Settings(settings))) {
            Backup.restore(database, folder.resolve("backup.zip"));
        }

        try (var restored = new Loading(new TestApp(settings))) {
            assertThat(restored.bars(Samples.daily("NEXT", 5))).isGreaterThan(deletion);
            restored.market().undo(deletion, false);
            assertThat(restored.raw("SAVED").close()).isEqualTo(bars.close());
        }
    }
}
