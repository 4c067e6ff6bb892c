package io.barcast.bars;

import static java.util.Objects.requireNonNull;

import io.barcast.market.BarClock;
import io.barcast.market.History;
import io.barcast.market.Interval;
import io.barcast.market.RecordedAction;
import io.barcast.support.ConflictException;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Text;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/**
 * Takes one load back, within one transaction. For each of its symbols, every step since is taken back in memory, and
 * those of the other loads are done again under the rules of an ingest. The result is what they would have stored alone.
 */
final class Undo {
    private final Handle handle;
    private final SymbolWriter writer;
    private final Journal journal;
    private final long load;
    private final boolean replace;
    private final Set<Long> repeated = new HashSet<>();
    /** The later loads that would have been refused without this one, each with its first reason, oldest first. */
    private final Map<Long, String> dependent = new LinkedHashMap<>();

    /** With {@code replace}, a later load that contradicts the bars that come back replaces them. */
    Undo(Handle handle, SymbolWriter writer, long load, boolean replace) {
        this.handle = handle;
        this.writer = writer;
        this.journal = new Journal(handle);
        this.load = load;
        this.replace = replace;
    }

    /** Returns notes for the user. */
    List<String> run(List<String> symbols) {
        symbols.forEach(this::undo);
        if (!dependent.isEmpty()) {
            Map.Entry<Long, String> first = dependent.entrySet().iterator().next();
            throw new ConflictException(Text.format(
                    "without load %d, load %d would have been refused, as it %s. Undo %s first, newest first,"
                            + " or undo with replace, which lets later loads replace what they contradict",
                    load, first.getKey(), first.getValue(), Text.some(dependent.keySet())));
        }
        journal.markUndone(load);
        repeated.forEach(journal::sumUp);
        return writer.finish().lines();
    }

    private void undo(String symbol) {
        List<Journal.Entry> entries = journal.since(load, symbol);
        Map<Interval, SymbolWriter.Stored> stored = read(symbol, entries);
        boolean hasOtherSeries =
                BarStore.loaded(handle, symbol).stream().anyMatch(series -> !stored.containsKey(series.interval()));
        List<RecordedAction> storedActions = Adjustments.actions(handle, symbol);

        // Going back, each step leaves the patch that leads forward again, from which its delivery can be read.
        Map<Interval, History> then = new EnumMap<>(Interval.class);
        stored.forEach((interval, series) -> then.put(interval, series.history()));
        Deque<Patch> forward = new ArrayDeque<>();
        List<RecordedAction> actions = storedActions;
        for (int i = entries.size() - 1; i >= 0; i--) {
            if (entries.get(i).step() instanceof BarStep step) {
                History after = requireNonNull(then.get(step.clock().interval()));
                History before = step.back().applyTo(after);
                forward.push(Patch.between(before, after));
                then.put(step.clock().interval(), before);
            } else if (entries.get(i).step() instanceof ActionStep step) {
                actions = step.takeBack(actions);
            }
        }

        Map<Interval, History> now = new EnumMap<>(then);
        for (Journal.Entry entry : entries) {
            if (entry.step() instanceof BarStep step) {
                Interval interval = step.clock().interval();
                History result = forward.pop().applyTo(requireNonNull(then.get(interval)));
                then.put(interval, result);
                if (entry.load() == load) {
                    rewindMarks(symbol, step);
                } else {
                    now.put(interval, repeat(entry, step, now, result));
                }
            } else if (entry.step() instanceof ActionStep step && entry.load() != load) {
                boolean hasBars = hasOtherSeries || now.values().stream().anyMatch(history -> !history.isEmpty());
                ActionStep.Taken taken = step.repeat(symbol, actions, hasBars);
                rewrite(entry, taken.done());
                actions = taken.after();
            }
        }
        if (dependent.isEmpty()) {
            stored.forEach((interval, series) -> writer.write(series, requireNonNull(now.get(interval))));
            writer.writeActions(symbol, storedActions, actions);
        }
    }

    private History repeat(Journal.Entry entry, BarStep step, Map<Interval, History> now, History result) {
        History before = requireNonNull(now.get(step.clock().interval()));
        try {
            for (History other : now.values()) {
                if (!other.isEmpty() && !step.isDeletion()) {
                    SymbolWriter.requireCalendar(
                            other.bars().symbol(),
                            other.bars().clock(),
                            result.bars().clock());
                }
            }
            BarStep.Taken taken = step.repeat(before, result, replace);
            rewrite(entry, taken.done());
            return taken.after();
        } catch (InvalidInputException e) {
            // The first sentence of a refusal is its cause, and the rest is advice for an ingest.
            dependent.putIfAbsent(entry.load(), e.reason().split("\\. ", 2)[0]);
            return before;
        }
    }

    private void rewrite(Journal.Entry entry, Step.Done done) {
        // Most nightly steps come out as they were.
        if (!Arrays.equals(entry.step().record(), done.step().record())) {
            journal.rewrite(entry.id(), done);
            repeated.add(entry.load());
        }
    }

    /** Of each series, only the stretch that the steps have touched. */
    private Map<Interval, SymbolWriter.Stored> read(String symbol, List<Journal.Entry> entries) {
        Map<Interval, SymbolWriter.Stored> stored = new EnumMap<>(Interval.class);
        entries.stream()
                .map(Journal.Entry::step)
                .filter(BarStep.class::isInstance)
                .map(BarStep.class::cast)
                .collect(Collectors.groupingBy(step -> step.clock().interval()))
                .forEach((interval, steps) -> {
                    BarClock clock = steps.get(0).clock();
                    LongSummaryStatistics span = steps.stream()
                            .flatMapToLong(step -> Arrays.stream(step.given()))
                            .summaryStatistics();
                    stored.put(
                            interval,
                            steps.stream().anyMatch(BarStep::isDeletion)
                                    ? writer.readWhole(symbol, clock)
                                    : writer.read(symbol, clock, span.getMin(), span.getMax()));
                });
        return stored;
    }

    /** A feed would otherwise never again read the dates that are taken out. */
    private void rewindMarks(String symbol, BarStep step) {
        if (!step.isDeletion()) {
            handle.execute(
                    "update table_mark set date = least(date, ?::date) where symbol = ? and interval = ?",
                    step.clock().dateOf(step.given()[0]).toString(),
                    symbol,
                    step.clock().interval().label());
        }
    }
}
