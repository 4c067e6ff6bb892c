package io.barcast.task;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.barcast.backtest.Call;
import io.barcast.backtest.Strategy;
import io.barcast.barfile.SignalFile;
import io.barcast.job.BacktestSpec;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.store.BarStore;
import io.barcast.store.StoredSeries;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;

/** Signals that a user supplies. */
record FileCalls(
        BarStore store,
        Map<String, NavigableMap<Long, Double>> moves,
        Selection selection,
        DateRange range,
        Strategy strategy)
        implements CallSource {
    static FileCalls of(BarStore store, BacktestSpec spec, Source file) {
        Interval interval = requireNonNull(spec.interval());
        var moves = SignalFile.read(file, interval);
        var calls = new FileCalls(
                store, moves, new Selection(new ArrayList<>(), new ArrayList<>()), spec.range(), spec.strategy());
        for (StoredSeries series : Selection.exactly(
                        store, interval, requireNonNullElse(spec.symbols(), moves.keySet()))
                .series()) {
            // A symbol with signals stays in even without bars, so that they are refused by name.
            if (store.hasAtLeast(series, calls.range.from(), calls.range.to(), 1)
                    || !calls.inRange(series.symbol(), interval).isEmpty()) {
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
    public List<Call> calls(Bars bars) {
        Interval interval = bars.interval();
        List<Call> calls = new ArrayList<>();
        inRange(bars.symbol(), interval).forEach((time, move) -> {
            if (bars.indexOf(time) < 0) {
                throw new InvalidInputException(
                        "signals",
                        bars.symbol() + " has a signal at " + interval.format(time) + " but no " + interval.label()
                                + " bar with that stamp; a signal carries the start of the bar at whose close it is known");
            }
            calls.add(new Call(time, move, 0, strategy.takes(move)));
        });
        return calls;
    }

    private SortedMap<Long, Double> inRange(String symbol, Interval interval) {
        return moves.getOrDefault(symbol, new TreeMap<>())
                .subMap(interval.startOf(range.from()), interval.endOf(range.to()));
    }
}
