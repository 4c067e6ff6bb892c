package io.barcast.bars;

import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Factors;
import io.barcast.market.History;
import io.barcast.market.Spans;
import java.util.Arrays;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * The difference between two states of a series.
 *
 * @param removed the stamps of the bars to take out
 * @param put the bars to add or replace
 * @param removedSteps the stamps of the factors' steps to take out
 */
record Patch(long[] removed, Bars put, long[] removedSteps, Factors putSteps, Spans allowedFor, boolean generated) {

    static Patch between(History from, History to) {
        Bars old = from.bars();
        Bars next = to.bars();
        NavigableMap<Long, Double> oldSteps = from.factors().steps();
        NavigableMap<Long, Double> putSteps = new TreeMap<>(to.factors().steps());
        putSteps.entrySet().removeIf(step -> step.getValue().equals(oldSteps.get(step.getKey())));
        return new Patch(
                to.isEmpty()
                        ? old.time()
                        : Arrays.stream(old.time())
                                .filter(time -> next.indexOf(time) < 0)
                                .toArray(),
                from.isEmpty()
                        ? next
                        : next.filter(i -> {
                            int at = old.indexOf(next.time()[i]);
                            return at < 0 || !next.sameValues(i, old, at);
                        }),
                oldSteps.keySet().stream()
                        .filter(time -> !to.factors().steps().containsKey(time))
                        .mapToLong(Long::longValue)
                        .toArray(),
                new Factors(putSteps),
                to.allowedFor(),
                to.generated());
    }

    static Patch read(Unpacker in, String symbol, Function<String, ExchangeCalendar> calendars) {
        BarClock clock = in.clock(calendars);
        return new Patch(
                in.stamps(),
                in.bars(symbol, clock),
                in.stamps(),
                in.factors(),
                new Spans(Arrays.stream(in.stamps()).boxed().toList()),
                in.flag());
    }

    void write(Packer out) {
        out.clock(put.clock())
                .stamps(removed)
                .bars(put)
                .stamps(removedSteps)
                .factors(putSteps)
                .stamps(allowedFor.edges())
                .flag(generated);
    }

    History applyTo(History history) {
        Bars kept = history.bars()
                .filter(i -> Arrays.binarySearch(removed, history.bars().time()[i]) < 0);
        NavigableMap<Long, Double> steps = new TreeMap<>(history.factors().steps());
        Arrays.stream(removedSteps).forEach(steps::remove);
        steps.putAll(putSteps.steps());
        return new History(History.overlay(kept, put), new Factors(steps), allowedFor, generated);
    }
}
