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
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Loads what an operator's table has gained: for each symbol, from some days before the newest bar that it gave. */
record TableFeed(Feeds.Table table, FeedMarks marks, LoadPipeline loading, Progress progress) {
    void read(boolean full) {
        progress.report("reading " + table.name(), 0, 1);
        loading.attempt(() -> {
            try (var source = new SourceTable(table.address(), table.name(), table.columns())) {
                List<String> labels = source.intervals();
                List<String> wanted = labels.stream().filter(this::isWanted).toList();
                if (wanted.isEmpty() && !labels.isEmpty()) {
                    throw new InvalidInputException(
                            table.name() + " has only the intervals " + Text.some(labels) + ", of which none is read");
                }
                if (wanted.size() < labels.size()) {
                    loading.note(table.name() + " has the intervals " + Text.some(labels) + "; only "
                            + Text.some(wanted) + " are read");
                }
                for (String label : wanted) {
                    read(source, label, full);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private boolean isWanted(String label) {
        Interval only = table.options().interval();
        return label.isEmpty()
                || Interval.spelled(label)
                        .filter(interval -> only == null || interval == only)
                        .isPresent();
    }

    private void read(SourceTable source, String label, boolean full) throws IOException {
        String name = (table.name() + " " + label).strip();
        List<FeedMarks.Mark> known = full ? List.of() : marks.table(name);
        Map<String, LocalDate> since = known.stream()
                .collect(Collectors.toMap(
                        FeedMarks.Mark::symbol, mark -> mark.date().minusDays(table.lookbackDays())));
        // A few days' rows may not show their interval, which the first reading found.
        ReadOptions options = known.isEmpty()
                ? table.options()
                : table.options().orInterval(known.get(0).interval());
        Map<String, FeedMarks.Mark> newest = new HashMap<>();
        try (var csv = new Scratch()) {
            try (var out = new BufferedOutputStream(Files.newOutputStream(csv.path()), 1 << 16)) {
                if (source.write(label, since, out) == 0) {
                    return;
                }
            }
            loading.load(
                    List.of(Source.of(name, csv.path())),
                    options,
                    Progress.NONE,
                    bars -> newest.put(
                            bars.symbol(),
                            new FeedMarks.Mark(bars.symbol(), bars.interval(), bars.date(bars.size() - 1))));
        }
        newest.values().forEach(mark -> marks.markTable(name, mark));
    }
}
