package io.barcast.task;

import io.barcast.backtest.Signals;
import io.barcast.backtest.Strategy;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.store.BarStore;
import io.barcast.store.StoredSeries;
import io.barcast.support.InvalidInputException;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;

/** Signals that a user supplies. */
record FileSignals(
        BarStore store,
        Map<String, NavigableMap<Long, Double>> moves,
        Selection selection,
        DateRange range,
        Strategy strategy)
        implements SignalSource {

    /** A file does not say, so this is the longest context of any preset. */
    @Override
    public int lookBack() {
        return 200;
    }

    @Override
    public Optional<Tape> read(StoredSeries series, DoubleConsumer progress) {
        Bars bars = store.load(series, range);
        Interval interval = series.interval();
        SortedMap<Long, Double> inRange = moves.getOrDefault(series.symbol(), new TreeMap<>())
                .subMap(interval.startOf(range.from()), interval.endOf(range.to()));
        for (long time : inRange.keySet()) {
            InvalidInputException.require(
                    bars.indexOf(time) >= 0,
                    "signals",
                    series.symbol() + " has a signal at " + interval.format(time) + " but no " + interval.label()
                            + " bar with that stamp; a signal carries the start of the bar at whose close it is known");
        }
        if (bars.size() == 0) {
            selection.skip(series.symbol(), "has no bars from " + range);
            return Optional.empty();
        }
        double[] sizes =
                inRange.values().stream().mapToDouble(Double::doubleValue).toArray();
        long[] times = inRange.keySet().stream().mapToLong(Long::longValue).toArray();
        return Optional.of(new Tape(bars, Signals.of(bars, times, i -> sizes[i], strategy)));
    }
}
