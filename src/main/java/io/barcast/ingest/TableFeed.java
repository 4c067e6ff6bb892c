package io.barcast.ingest;

import io.barcast.barfile.ReadOptions;
import io.barcast.market.Interval;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Progress;
import io.barcast.support.Scratch;
import io.barcast.support.Source;
import io.barcast.support.Text;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Loads what an operator's table has gained: for each symbol, from some days before the newest bar that it gave. */
record TableFeed(Feeds.Table table, int lookbackDays, FeedMarks marks, LoadPipeline loading, Progress progress) {
    /** The fields of a spec that a variable stands in for. */
    private static final Set<String> SETTINGS = Set.of("columns", "zone", "interval", "stamps");

    /** Tables often count these bars from the clock's hour, which would refuse them all, so they are read only if named. */
    private static final Set<Interval> ON_REQUEST =
            Set.of(Interval.FIFTEEN_MINUTES, Interval.THIRTY_MINUTES, Interval.HOUR);

    void read(boolean full) throws IOException {
        progress.report("reading " + table.name(), 0, 1);
        try (var source = new SourceTable(table.address(), table.name(), table.columns())) {
            List<String> labels = source.intervals();
            List<String> wanted = labels.stream().filter(this::isWanted).toList();
            if (wanted.isEmpty() && !labels.isEmpty()) {
                throw new InvalidInputException(
                        table.name() + " has only the intervals " + Text.some(labels) + ", of which none is read");
            }
            if (wanted.size() < labels.size()) {
                loading.note(table.name() + " has the intervals " + Text.some(labels) + "; only " + Text.some(wanted)
                        + " are read");
            }
            for (String label : wanted) {
                read(source, label, full);
            }
        } catch (InvalidInputException e) {
            throw withVariable(e);
        }
    }

    private boolean isWanted(String label) {
        Interval only = table.options().interval();
        return label.isEmpty()
                || Interval.spelled(label)
                        .filter(interval -> only == null ? !ON_REQUEST.contains(interval) : interval == only)
                        .isPresent();
    }

    private void read(SourceTable source, String label, boolean full) throws IOException {
        String name = (table.name() + " " + label).strip();
        List<FeedMarks.Mark> known = full ? List.of() : marks.table(name);
        Map<String, LocalDate> since = known.stream()
                .collect(Collectors.toMap(
                        FeedMarks.Mark::symbol, mark -> mark.date().minusDays(lookbackDays)));
        // A few days' rows may not show their interval, which the first reading found.
        ReadOptions options = known.isEmpty()
                ? table.options()
                : table.options().orInterval(known.get(0).interval());
        try (var csv = new Scratch()) {
            try (var out = new BufferedOutputStream(Files.newOutputStream(csv.path()), 1 << 16)) {
                if (source.write(label, since, out) == 0) {
                    return;
                }
            }
            // One symbol's bad rows must not hold up the others night after night.
            if (loading.refusalOf(() -> load(Source.of(name, csv.path()), options))
                    .isPresent()) {
                SymbolRows.forEach(csv.path(), rows -> loading.attempt(() -> load(Source.of(name, rows), options)));
            }
        }
    }

    private void load(Source rows, ReadOptions options) {
        Map<String, FeedMarks.Mark> newest = new HashMap<>();
        try {
            loading.load(
                    List.of(rows),
                    options,
                    Progress.NONE,
                    bars -> newest.put(
                            bars.symbol(),
                            new FeedMarks.Mark(bars.symbol(), bars.interval(), bars.date(bars.size() - 1))));
        } catch (InvalidInputException e) {
            throw withVariable(e);
        }
        newest.values().forEach(mark -> marks.markTable(rows.name(), mark));
    }

    /** A question about the table is answered by one of the operator's variables, and not in the spec. */
    private static InvalidInputException withVariable(InvalidInputException e) {
        String field = e.field();
        return field != null && SETTINGS.contains(field)
                ? new InvalidInputException("BARCAST_SOURCE_" + field.toUpperCase(Locale.ROOT), e.reason())
                : e;
    }
}
