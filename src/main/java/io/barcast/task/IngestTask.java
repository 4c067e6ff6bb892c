package io.barcast.task;

import io.barcast.barfile.BarFile;
import io.barcast.job.IngestSpec;
import io.barcast.market.Bars;
import io.barcast.store.BarLoader;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Source;
import io.barcast.support.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Loads a job's files in one transaction: all of them, or none. */
final class IngestTask implements Task<IngestSpec> {
    private static final int MOST_EXAMPLES = 20;

    private final Map<String, Long> dropped = new TreeMap<>();
    private final Map<String, SortedSet<String>> symbols = new TreeMap<>();
    private final List<String> examples = new ArrayList<>();
    private long rows;
    private long added;
    private long replaced;
    private long unchanged;
    private long extremeMoves;

    @Override
    public IngestSpec resolve(IngestSpec spec, List<Source> files) {
        InvalidInputException.require(
                !files.isEmpty(), "files", "an ingest needs some; use 'barcast ingest' or POST /api/v1/jobs/upload");
        files.forEach(file -> new BarFile(file, spec.readOptions()));
        return spec;
    }

    @Override
    public Publication run(IngestSpec spec, JobContext context) {
        return transaction -> {
            boolean generated = Boolean.TRUE.equals(spec.generated());
            var loader = new BarLoader(transaction, generated);
            List<Source> files = context.files();
            for (int i = 0; i < files.size(); i++) {
                context.progress().report("loading", i, files.size());
                Source file = files.get(i);
                BarFile.Summary summary =
                        new BarFile(file, spec.readOptions()).read(bars -> count(bars, loader.load(bars)));
                rows += summary.rows();
                summary.dropped().counts().forEach((reason, count) -> dropped.merge(reason, count, Long::sum));
                summary.dropped().examples().forEach(example -> note(file.name() + " " + example));
            }
            context.progress().log(Text.format("read %,d rows from %d files", rows, files.size()));
            return new IngestResult(
                    files.size(),
                    rows,
                    added,
                    replaced,
                    unchanged,
                    dropped,
                    extremeMoves,
                    examples,
                    symbols,
                    generated);
        };
    }

    private void count(Bars bars, BarLoader.Change change) {
        symbols.computeIfAbsent(bars.interval().label(), unused -> new TreeSet<>())
                .add(bars.symbol());
        added += change.added();
        replaced += change.replaced();
        unchanged += change.unchanged();
        extremeMoves += change.extremeMoves().size();
        for (long time : change.extremeMoves()) {
            note(bars.symbol() + " moved over 50% at " + bars.interval().format(time) + "; the bar is kept");
        }
    }

    private void note(String example) {
        if (examples.size() < MOST_EXAMPLES) {
            examples.add(example);
        }
    }
}
