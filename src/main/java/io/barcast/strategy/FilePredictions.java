package io.barcast.strategy;

import static java.util.Objects.requireNonNullElse;

import io.barcast.backtest.Prediction;
import io.barcast.backtest.TradingRules;
import io.barcast.barfile.SignalFile;
import io.barcast.bars.BarStore;
import io.barcast.bars.StoredSeries;
import io.barcast.bars.SymbolSelection;
import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;

/** Signals that a user supplies. */
record FilePredictions(
        BarStore store,
        Map<String, NavigableMap<Long, Double>> moves,
        SymbolSelection selection,
        DateRange range,
        TradingRules strategy)
        implements PredictionSource {
    static FilePredictions of(BarStore store, BacktestPlan plan, Interval interval, Source file) {
        var moves = SignalFile.read(file, interval, store.calendars().forReading(null));
        var calls = new FilePredictions(
                store, moves, new SymbolSelection(new ArrayList<>(), new ArrayList<>()), plan.range(), plan.rules());
        for (StoredSeries series : SymbolSelection.exactly(
                        store, interval, requireNonNullElse(plan.symbols(), moves.keySet()))
                .series()) {
            // A symbol with signals stays in even without bars, so that they are refused by name.
            if (store.hasOnlyBad(series, calls.range)) {
                calls.selection.skip(series.symbol(), "has only bad bars from " + calls.range);
            } else if (store.hasAtLeast(series, calls.range.from(), calls.range.to(), 1)
                    || !calls.inRange(series.symbol(), series.clock()).isEmpty()) {
                calls.selection.series().add(series);
            } else {
                calls.selection.skip(series.symbol(), "has no bars from " + calls.range);
            }
        }
        return calls;
    }

    /** A file does not say, so this is the longest context of any preset. */
    @Override
    public int lookBack() {
        return 200;
    }

    @Override
    public Bars bars(StoredSeries series) {
        return store.load(series, range);
    }

    @Override
    public List<Prediction> calls(Bars bars) {
        Interval interval = bars.interval();
        List<Prediction> calls = new ArrayList<>();
        SortedMap<Long, Double> signals = inRange(bars.symbol(), bars.clock());
        // A signal on a bar that is skipped as bad is skipped with it.
        Bars stored = signals.keySet().stream().allMatch(time -> bars.indexOf(time) >= 0)
                ? bars
                : store.loadUnadjusted(store.find(bars.symbol(), interval), range);
        signals.forEach((time, move) -> {
            if (stored.indexOf(time) < 0) {
                throw new InvalidInputException(
                        "signals",
                        bars.symbol() + " has a signal at " + interval.format(time) + " but no " + interval.label()
                                + " bar with that stamp; a signal carries the start of the bar at whose close it is known");
            }
            if (bars.indexOf(time) >= 0) {
                calls.add(Prediction.of(time, move, strategy));
            }
        });
        return calls;
    }

    private SortedMap<Long, Double> inRange(String symbol, BarClock clock) {
        return moves.getOrDefault(symbol, new TreeMap<>()).subMap(clock.startOf(range.from()), clock.endOf(range.to()));
    }
}
