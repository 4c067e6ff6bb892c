package io.barcast.strategy;

import io.barcast.backtest.FinerBars;
import io.barcast.backtest.TradingRules;
import io.barcast.bars.BarStore;
import io.barcast.bars.StoredSeries;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import java.util.Comparator;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;

/** The shorter bars that settle which barrier came first, read alike for a backtest and for a strategy's book. */
final class ShorterBars {
    private final BarStore store;
    private final DateRange range;
    /** Each symbol's longest loaded bars that are shorter than the traded ones. */
    private final Map<String, StoredSeries> shorter;

    ShorterBars(BarStore store, TradingRules rules, Interval interval, DateRange range) {
        this.store = store;
        this.range = range;
        shorter = store.all().stream()
                .filter(series -> rules.finerBars() && series.interval().seconds() < interval.seconds())
                .collect(Collectors.toMap(
                        StoredSeries::symbol,
                        series -> series,
                        BinaryOperator.maxBy(Comparator.comparing(StoredSeries::interval))));
    }

    FinerBars behind(Bars bars) {
        StoredSeries fine = shorter.get(bars.symbol());
        return fine == null || bars.size() == 0 ? FinerBars.NONE : FinerBars.of(bars, store.load(fine, range));
    }
}
