package io.barcast.bars;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.BarsBuilder;
import io.barcast.market.CorporateAction;
import io.barcast.market.DateRange;
import io.barcast.market.Delivery;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Factors;
import io.barcast.market.Interval;
import io.barcast.market.Resampling;
import io.barcast.queue.Job;
import io.barcast.report.Export;
import io.barcast.support.InvalidInputException;
import io.barcast.testing.Oracle;
import io.barcast.testing.Samples;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ActionsTest {
    private static final Loading LOADING = new Loading();

    @AfterAll
    static void close() {
        LOADING.close();
    }

    /** Daily bars from 2024-03-04 on that open and close at these prices. */
    private static Bars flat(String symbol, double... prices) {
        BarClock clock = ExchangeCalendar.NYSE.clock(Interval.DAY);
        long[] stamps = clock.stamps(Samples.range("2024-03-04", "2024-12-31")).toArray();
        var bars = new BarsBuilder();
        for (int i = 0; i < prices.length; i++) {
            bars.add(stamps[i], prices[i], 1.01 * prices[i], 0.99 * prices[i], prices[i], 1000);
        }
        return bars.build(symbol, clock);
    }

    private static Bars splitAt(Bars smooth, int exDate, double split) {
        return Samples.scaled(smooth, i -> i < exDate ? split : 1, i -> i < exDate ? 1 / split : 1);
    }

    private static void assertAdjustedIs(Bars expected) {
        assertThat(LOADING.adjusted(expected.symbol()).close()).containsExactly(expected.close(), within(1e-6));
    }

    private static void assertRefused(CorporateAction action, String reason) {
        assertThatThrownBy(() -> LOADING.actions(action))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("actions.csv")
                .hasMessageContaining(reason);
        assertThat(LOADING.market().actions(action.symbol())).doesNotContain(action);
    }

    @Test
    void aShortAcrossASplitThatIsDatedASessionEarlyEarnsNothing() {
        Bars bars = flat("QAK", 20, 20, 20, 10, 10, 10, 10);
        LOADING.bars(bars);

        assertThat(LOADING.actions(Loading.split(bars, 2, 2)).notes())
                .containsExactly(
                        "QAK's split of 2 on 2024-03-06 is applied at 2024-03-07, where the 1d bars jump by it");
        Job backtest = LOADING.app()
                .run(
                        "kind: backtest\ninterval: 1d\nto: 2024-03-12\nrules: {ratios: [1], maxHold: 5, costBps: 0, slippageBps: 0}",
                        Samples.text("signals.csv", "timestamp,symbol,move\n2024-03-04,QAK,-0.1\n"));
        assertThat(Oracle.column(LOADING.app().export(backtest, Export.TRADES), "netReturn"))
                .containsExactly(new double[] {0}, within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(ints = {-2, -1, 1, 2})
    void aSplitAFewDaysOffCountsOnceEvenIfItIsAnnouncedAheadOrListedAgain(int off) {
        Bars smooth = Samples.daily("OFF" + (off + 2), 100);
        Bars traded = splitAt(smooth, 50, 3);
        LOADING.bars(traded.slice(0, 40));
        LOADING.actions(Loading.split(traded, 50 + off, 3));
        LOADING.bars(traded.slice(40, 100));
        assertAdjustedIs(smooth);

        LOADING.actions(Loading.split(traded, 50, 3));

        assertAdjustedIs(smooth);
        StoredSeries series = LOADING.app().stores.bars().find(smooth.symbol(), null);
        assertThat(LOADING.app()
                        .stores
                        .bars()
                        .load(series, new DateRange(smooth.date(49), smooth.date(49)))
                        .close())
                .containsExactly(new double[] {smooth.close()[49]}, within(1e-6));
    }

    @Test
    void aSplitWithAMistypedSymbolDateOrRatioIsRefused() {
        Bars traded = splitAt(Samples.daily("TYPO", 300), 150, 2);
        LOADING.bars(traded);

        assertRefused(Loading.split(Samples.named("TYPI", traded), 150, 2), "did you mean 'TYPO'?");
        assertRefused(Loading.split(traded, 120, 2), "the 1d bars jump by it on " + traded.date(150));
        assertRefused(
                new CorporateAction("TYPO", traded.date(150).plusYears(1), CorporateAction.Kind.SPLIT, 2),
                "seems misdated");
        assertRefused(
                new CorporateAction("TYPO", traded.date(150).plusYears(100), CorporateAction.Kind.SPLIT, 2),
                "more than a year ahead");
        assertRefused(Loading.split(traded, 150, 3), "does not fit the 1d bars");
        assertRefused(Loading.split(traded, 150, 20), "does not fit the 1d bars");
    }

    @Test
    void aSplitThatThePricesDoNotShowIsKeptAndTheLoadSaysThatItChangesNothing() {
        Bars smooth = Samples.daily("SMOOTH", 100);
        LOADING.bars(smooth);

        assertThat(LOADING.actions(Loading.split(smooth, 50, 2)).notes())
                .singleElement()
                .asString()
                .contains("is not applied");
        assertAdjustedIs(smooth);
    }

    @Test
    void aSmallSplitOnADayThatAlsoMovesIsAppliedOnce() {
        LOADING.app().run("kind: ingest", Samples.text("QAL.csv", """
                Date,Open,High,Low,Close,Volume,Dividends,Stock Splits
                2024-03-04,100,101,99,100,1000,0,0
                2024-03-05,100,101,99,100,1000,0,0
                2024-03-06,97,97.97,96.03,97,1000,0,1.05
                2024-03-07,97,97.97,96.03,97,1000,0,0
                """));
        Bars traded = flat("QAM", 105, 105, 103, 103);
        Bars adjusted = flat("QAN", 100, 100, 100.5, 100.5);
        LOADING.bars(traded);
        LOADING.bars(adjusted);
        LOADING.actions(Loading.split(traded, 2, 1.05), Loading.split(adjusted, 2, 1.05));

        assertAdjustedIs(flat("QAL", 100, 100, 97, 97));
        assertAdjustedIs(flat("QAM", 100, 100, 103, 103));
        assertAdjustedIs(adjusted);
    }

    @Test
    void aDividendAboveThePriceIsRefusedAndOneThatCameBeforeItsBarsIsNotApplied() {
        Bars bars = flat("QAV", 5, 5, 5, 5, 5);
        Consumer<BarLoader> dividend = loader -> loader.load("actions.csv", List.of(Loading.dividend(bars, 2, 12)));
        long first = LOADING.bars(bars.slice(0, 2));
        assertRefused(Loading.dividend(bars, 2, 12), "no smaller than the last price");
        long second = LOADING.bars(bars);
        assertRefused(Loading.dividend(bars, 2, 12), "no smaller than the price");
        assertThatThrownBy(() -> LOADING.run(true, dividend)).isInstanceOf(InvalidInputException.class);

        LOADING.market().undo(second, false);
        LOADING.market().undo(first, false);
        LOADING.run(true, dividend);
        assertThat(LOADING.run(false, loader -> loader.load(new Delivery(bars, null)))
                        .notes())
                .containsExactly("QAV's dividend of 12 on 2024-03-06 is no smaller than the price, and is not applied");
        assertAdjustedIs(bars);
    }

    @Test
    void dividendsAreNotAppliedToPricesWhoseTicksShowThatTheyAllowForThem() {
        Bars traded = Samples.rounded(Samples.daily("TICKS", 200), 2);
        double first = 1 - 0.31 / traded.close()[49];
        double second = 1 - 0.32 / traded.close()[109];
        Bars adjusted = Samples.rounded(
                Samples.scaled(traded, i -> 0.93 * (i < 50 ? first : 1) * (i < 110 ? second : 1), i -> 1), 5);
        LOADING.bars(adjusted);

        assertThat(LOADING.actions(Loading.dividend(traded, 50, 0.31), Loading.dividend(traded, 110, 0.32))
                        .notes())
                .singleElement()
                .asString()
                .contains("already allow for 2 dividends");
        assertAdjustedIs(adjusted);
    }

    @Test
    void dividendsByWhichRoundedPricesClearlyDoNotFallAreRefusedUnlessTheUserInsists() {
        Bars bars = flat("LEVEL", 100, 100, 100, 100);
        LOADING.bars(bars);
        assertRefused(Loading.dividend(bars, 2, 5), "seem to be adjusted already");

        LOADING.run(true, loader -> loader.load("actions.csv", List.of(Loading.dividend(bars, 2, 5))));

        assertAdjustedIs(flat("LEVEL", 95, 95, 100, 100));
    }

    @Test
    void laterAdjustedClosesDoNotExcuseOlderPlainBarsFromTheirDividends() {
        Bars bars = flat("MIXED", 100, 100, 99, 99, 99, 99);
        LOADING.bars(bars.slice(0, 4));
        LOADING.actions(Loading.dividend(bars, 2, 1));
        Bars later = bars.slice(3, 6);

        LOADING.run(false, loader -> loader.load(new Delivery(later, Factors.of(later.time(), i -> 1))));

        assertAdjustedIs(flat("MIXED", 99, 99, 99, 99, 99, 99));
    }

    @ParameterizedTest
    @ValueSource(doubles = {4, 0.1, 1.1})
    void aWeekWithASplitInsideItIsPutOnOneScale(double split) {
        BarClock weeks = ExchangeCalendar.NYSE.clock(Interval.WEEK);
        Bars days = Samples.daily("WEEK" + split, 200);
        int wednesday = days.indexOf(days.clock().stampOf(LocalDate.of(2019, 5, 15)));
        Bars expected = Resampling.to(Interval.WEEK, days, 0, Long.MAX_VALUE);
        LOADING.bars(Resampling.to(Interval.WEEK, splitAt(days, wednesday, split), 0, Long.MAX_VALUE));

        assertThat(LOADING.actions(Loading.split(days, wednesday, split)).notes())
                .singleElement()
                .asString()
                .contains("inside a weekly bar");

        Bars adjusted = LOADING.adjusted(days.symbol());
        int week = expected.indexOf(weeks.stampOf(days.date(wednesday)));
        assertAdjustedIs(expected);
        assertThat(adjusted.open()).containsExactly(expected.open(), within(1e-6));
        assertThat(List.of(adjusted.high()[week], adjusted.low()[week]))
                .allSatisfy(price ->
                        assertThat(price).isBetween(expected.low()[week] - 1e-6, expected.high()[week] + 1e-6));
    }
}
