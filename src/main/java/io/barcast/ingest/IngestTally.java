package io.barcast.ingest;

import io.barcast.barfile.BarFile;
import io.barcast.barfile.Reading;
import io.barcast.bars.BarLoader;
import io.barcast.bars.Findings;
import io.barcast.bars.LoadReview;
import io.barcast.market.Bars;
import io.barcast.support.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Adds up what an ingest has done. */
final class IngestTally {
    private static final int MOST_EXAMPLES = 40;
    private static final int MOST_READINGS = 1000;

    private final Map<String, Long> dropped = new TreeMap<>();
    private final Map<String, SortedSet<String>> symbols = new TreeMap<>();
    private final List<String> examples = new ArrayList<>();
    private final List<String> moves = new ArrayList<>();
    private final List<IngestResult.Rescaled> rescaled = new ArrayList<>();
    private final List<Reading> readings = new ArrayList<>();
    private final List<String> refused = new ArrayList<>();
    private final List<String> passedOver = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final List<String> files = new ArrayList<>();
    private Findings findings = Findings.NONE;
    private long rows;
    private long added;
    private long replaced;
    private long unchanged;
    private long extremeMoves;
    private long actions;

    void add(BarFile.Summary summary) {
        files.add(summary.reading().file());
        rows += summary.reading().rows();
        actions +=
                summary.actions().stream().filter(action -> !action.isNothing()).count();
        summary.dropped().counts().forEach((reason, count) -> dropped.merge(reason, count, Long::sum));
        summary.dropped()
                .examples()
                .forEach(example -> keep(examples, summary.reading().file() + " " + example, MOST_EXAMPLES));
        keep(readings, summary.reading(), MOST_READINGS);
    }

    void add(Bars bars, BarLoader.Change change) {
        symbols.computeIfAbsent(bars.interval().label(), unused -> new TreeSet<>())
                .add(bars.symbol());
        added += change.counts().added();
        replaced += change.counts().replaced();
        unchanged += change.counts().unchanged();
        extremeMoves += change.extremeMoves().size();
        for (long time : change.extremeMoves()) {
            keep(
                    moves,
                    bars.symbol() + " moved over 50% at " + bars.interval().format(time) + "; the bar is kept",
                    MOST_EXAMPLES);
        }
        if (change.counts().scale() != 1) {
            rescaled.add(new IngestResult.Rescaled(
                    bars.symbol(),
                    bars.interval(),
                    bars.interval().format(bars.time()[0]),
                    change.counts().scale()));
        }
    }

    void add(IngestTally other) {
        files.addAll(other.files);
        rows += other.rows;
        added += other.added;
        replaced += other.replaced;
        unchanged += other.unchanged;
        extremeMoves += other.extremeMoves;
        actions += other.actions;
        other.dropped.forEach((reason, count) -> dropped.merge(reason, count, Long::sum));
        other.symbols.forEach((interval, names) ->
                symbols.computeIfAbsent(interval, unused -> new TreeSet<>()).addAll(names));
        other.examples.forEach(example -> keep(examples, example, MOST_EXAMPLES));
        other.moves.forEach(move -> keep(moves, move, MOST_EXAMPLES));
        other.readings.forEach(reading -> keep(readings, reading, MOST_READINGS));
        rescaled.addAll(other.rescaled);
        passOver(other.passedOver);
    }

    void passOver(List<String> names) {
        names.forEach(name -> keep(passedOver, name, MOST_READINGS));
    }

    List<String> files() {
        return files;
    }

    void add(LoadReview review) {
        findings = review.findings();
        addNotes(review.notes());
    }

    void addNotes(List<String> lines) {
        lines.forEach(line -> keep(notes, line, MOST_EXAMPLES));
        if (lines.size() > MOST_EXAMPLES) {
            notes.add(Text.format("and %,d more notes like these", lines.size() - MOST_EXAMPLES));
        }
    }

    void refuse(String reason) {
        refused.add(reason);
    }

    IngestResult result(boolean generated, boolean dryRun) {
        return new IngestResult(
                files.size(),
                rows,
                added,
                replaced,
                unchanged,
                dropped,
                extremeMoves,
                Stream.concat(examples.stream(), moves.stream()).toList(),
                actions,
                rescaled,
                notes,
                findings,
                refused,
                passedOver,
                symbols,
                generated,
                dryRun,
                dryRun ? readings : null);
    }

    private static <T> void keep(List<T> list, T item, int most) {
        if (list.size() < most) {
            list.add(item);
        }
    }
}
