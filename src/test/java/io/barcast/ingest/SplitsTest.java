package io.barcast.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.barcast.bars.BarExports;
import io.barcast.bars.BarStore;
import io.barcast.bars.StoredSeries;
import io.barcast.market.Bars;
import io.barcast.market.Interval;
import io.barcast.queue.Job;
import io.barcast.report.Export;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SplitsTest {
    private static final int EX = 60;

    private final TestApp app = new TestApp();
    private final BarStore store = app.stores.bars();
    /** In the shares that there are after a 10:1 split at bar {@link #EX}. */
    private final Bars smooth = Samples.market(Interval.DAY, 0).bars("A").slice(0, 100);

    private final Bars old = Samples.scaled(smooth, i -> 10, i -> 0.1);
    private final Bars raw = Samples.scaled(smooth, i -> i < EX ? 10 : 1, i -> i < EX ? 0.1 : 1);

    @AfterEach
    void close() {
        app.close();
    }

    private Bars adjusted() {
        StoredSeries series = store.find("A", Interval.DAY);
        return store.load(series, series.span());
    }

    private void assertAdjustedIs(Bars expected) {
        Bars actual = adjusted();
        assertThat(actual.open()).containsExactly(expected.open(), within(1e-7));
        assertThat(actual.close()).containsExactly(expected.close(), within(1e-7));
        assertThat(actual.volume()).containsExactly(expected.volume(), within(1e-3));
    }

    private IngestResult replace(Bars bars) {
        return app.run("kind: ingest\nreplace: true", Samples.file(bars)).resultAs(IngestResult.class);
    }

    private void action(int bar, String kind, Object value) {
        app.run(
                "kind: ingest",
                Samples.text(
                        "actions.csv", "date,symbol,action,value\n" + smooth.date(bar) + ",A," + kind + "," + value));
    }

    private void ingest(Bars bars, String headings, IntFunction<Object> cells) {
        List<String> lines = Samples.text(BarExports.of(bars)).lines().toList();
        String text = IntStream.range(0, lines.size())
                .mapToObj(i -> lines.get(i) + "," + (i == 0 ? headings : cells.apply(i - 1)))
                .collect(Collectors.joining("\n"));
        app.run("kind: ingest", Samples.text("a.csv", text));
    }

    @Test
    void aSplitInTheMiddleOfATradeLeavesItsReturnUnchanged() {
        Supplier<Map<String, String>> trade = () -> app.export(
                        app.run(
                                "kind: backtest\ninterval: 1d\nrules: {ratios: [1], maxHold: 10}",
                                Samples.text("s.csv", "date,symbol,move\n" + smooth.date(EX - 5) + ",A,0.5")),
                        Export.TRADES)
                .get(0);
        app.ingest(smooth);
        Map<String, String> without = trade.get();
        replace(raw);
        assertThat(trade.get()).containsEntry("reason", "stop");
        action(EX, "split", "10:1");
        Map<String, String> with = trade.get();
        assertThat(with).containsEntry("reason", "timeout").containsEntry("exitTime", without.get("exitTime"));
        assertThat(Double.parseDouble(with.get("netReturn")))
                .isCloseTo(Double.parseDouble(without.get("netReturn")), within(1e-12));
        assertThat(store.loadUnadjusted(store.find("A", null), Samples.range("2019-01-01", "2020-01-01"))
                        .close())
                .isEqualTo(raw.close());
    }

    @Test
    void aSplitThatIsAlreadyInThePricesOrStillToComeIsNotApplied() {
        app.ingest(old.slice(0, EX));
        action(EX, "split", 10);
        assertAdjustedIs(old.slice(0, EX));
        app.ingest(smooth);
        assertAdjustedIs(smooth);
    }

    @Test
    void aFileMayGiveSplitFactorsOrAdjustedClosesOrBoth() {
        ingest(raw, "adj close", i -> smooth.close()[i]);
        assertAdjustedIs(smooth);
        ingest(raw, "adj close,splitFactor", i -> smooth.close()[i] + "," + (i == EX ? 10 : 1));
        assertAdjustedIs(smooth);
        store.loads().delete(store.find("A", null));
        ingest(raw, "splitFactor", i -> i == EX ? 10 : 1);
        assertAdjustedIs(smooth);
    }

    @Test
    void aDividendScalesEarlierPricesUnlessTheFileAlreadyAllowsForIt() {
        app.ingest(smooth);
        action(EX, "split", 10);
        action(30, "dividend", 10 * 0.02 * smooth.close()[29]);
        Bars expected = Samples.scaled(smooth, i -> i < 30 ? 0.98 : 1, i -> 1);
        assertAdjustedIs(expected);
        ingest(smooth, "adj close", i -> expected.close()[i]);
        assertAdjustedIs(expected);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 10})
    void historyThatTheVendorHasReadjustedIsJoinedAndReported(int overlap) {
        app.ingest(old.slice(0, EX));
        IngestResult result = app.ingest(smooth.slice(EX - overlap, 100));
        assertThat(result.rescaled())
                .singleElement()
                .satisfies(one -> assertThat(one.scale()).isCloseTo(0.1, within(1e-9)));
        assertThat(result.extremeMoves()).isZero();
        assertAdjustedIs(smooth);
        assertThat(app.ingest(smooth.slice(EX - overlap, 100)).rescaled()).isEmpty();
        action(EX, "split", 10);
        assertAdjustedIs(smooth);
        app.ingest(old.slice(0, EX));
        assertAdjustedIs(smooth);
        app.ingest(smooth);
        assertAdjustedIs(smooth);
        assertThat(app.count("price_factor")).isZero();
    }

    @Test
    void aStoredBarThatTheNewScaleSkipsIsAdjustedToo() {
        app.ingest(old.slice(0, EX));
        app.ingest(smooth.filter(i -> i >= 50 && i != 55));
        assertAdjustedIs(smooth);
    }

    @Test
    void aNewDividendInTheVendorsAdjustedClosesReachesOlderBars() {
        ingest(smooth.slice(0, EX), "adj close", i -> smooth.close()[i]);
        Bars expected = Samples.scaled(smooth, i -> i < 70 ? 0.99 : 1, i -> 1);
        ingest(smooth.slice(55, 100), "adj close", i -> expected.close()[55 + i]);
        assertAdjustedIs(expected);
    }

    @Test
    void correctingBarsThatWereOffByAFactorRescalesNothing() {
        app.ingest(Samples.scaled(smooth, i -> i >= 40 && i < 45 ? 100 : 1, i -> 1));
        assertThat(app.attempt("kind: ingest", Samples.file(smooth.slice(40, 45)))
                        .failure()
                        .field())
                .isEqualTo("replace");
        assertThat(replace(smooth.slice(40, 45)).rescaled()).isEmpty();
        assertAdjustedIs(smooth);
    }

    @Test
    void anotherStocksPricesAreNotJoined() {
        app.ingest(smooth.slice(0, EX));
        Bars other = Samples.scaled(Samples.market(Interval.DAY, 0).bars("B"), i -> 7 + i % 3, i -> 1)
                .slice(50, 100);
        Job job = app.attempt(
                "kind: ingest",
                Samples.text("a.csv", Samples.text(BarExports.of(other)).replace(",B,", ",A,")));
        assertThat(job.failure().message()).contains("a.csv contradicts the stored 1d bars of A");
        assertAdjustedIs(smooth.slice(0, EX));
    }
}
