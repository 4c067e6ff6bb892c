package io.barcast.ingest;

import io.barcast.barfile.BarFile;
import io.barcast.barfile.Packing;
import io.barcast.barfile.SymbolNames;
import io.barcast.queue.JobContext;
import io.barcast.queue.JobType;
import io.barcast.queue.Publication;
import io.barcast.queue.Task;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Progress;
import io.barcast.support.Source;
import io.barcast.support.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.List;

/** Loads a job's files, all or none; without files, whatever is new in the operator's inbox and table. */
public final class IngestTask implements Task<IngestSpec, IngestSpec, IngestResult> {
    public static final JobType<IngestSpec, IngestSpec, IngestResult> TYPE = new JobType<>(
            IngestSpec.KIND,
            IngestSpec.class,
            IngestSpec.class,
            IngestResult.class,
            (jdbi, environment) -> new IngestTask(new Feeds(environment)));

    private static final String DRY_RUN = "dry_run";

    private final Feeds feeds;

    IngestTask(Feeds feeds) {
        this.feeds = feeds;
    }

    @Override
    public IngestSpec plan(IngestSpec spec, List<Source> files) {
        if (files.isEmpty()) {
            feeds.requireAny();
            InvalidInputException.require(
                    spec.symbol() == null, "symbol", "is only for files that are given with the job");
            InvalidInputException.require(
                    !Boolean.TRUE.equals(spec.generated()),
                    "generated",
                    "is only for files that are given with the job");
            return spec;
        }
        InvalidInputException.require(!Boolean.TRUE.equals(spec.full()), "full", "is only for an ingest without files");
        List<String> named = files.stream()
                .flatMap(file -> SymbolNames.inFileName(file.name()).stream())
                .distinct()
                .toList();
        InvalidInputException.require(
                spec.symbol() == null || named.size() < 2,
                "symbol",
                "would join files that are named for " + Text.some(named)
                        + "; load each symbol's files apart, or leave it out");
        files.stream().filter(Packing::isText).forEach(file -> new BarFile(file, spec.readOptions(), Instant.now()));
        return spec;
    }

    @Override
    public Publication<IngestResult> run(IngestSpec spec, JobContext context) {
        return transaction -> {
            boolean generated = Boolean.TRUE.equals(spec.generated());
            boolean dryRun = Boolean.TRUE.equals(spec.dryRun());
            // Copying out a large source table leaves this transaction idle for longer than usual.
            transaction.execute("set local idle_in_transaction_session_timeout = '2h'");
            if (dryRun) {
                transaction.savepoint(DRY_RUN);
            }
            IngestResult result;
            try (var loading = new LoadPipeline(transaction, generated)) {
                if (context.files().isEmpty()) {
                    readFeeds(spec, new FeedMarks(transaction), loading, context.progress());
                }
                for (int i = 0; i < context.files().size(); i++) {
                    context.progress().report("loading", i, context.files().size());
                    loading.load(context.files().get(i), spec.readOptions(), bars -> {});
                }
                result = loading.finish().result(generated, dryRun);
            }
            if (dryRun) {
                transaction.rollbackToSavepoint(DRY_RUN);
            }
            report(result, context.progress());
            return result;
        };
    }

    private void readFeeds(IngestSpec spec, FeedMarks marks, LoadPipeline loading, Progress progress) {
        feeds.requireAny();
        boolean full = Boolean.TRUE.equals(spec.full());
        feeds.table().ifPresent(table -> new TableFeed(table, marks, loading, progress).read(full));
        feeds.inbox().ifPresent(folder -> {
            try {
                new InboxFeed(folder, marks, loading, progress).read(spec.readOptions(), full);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** A bad file does not hold up the good ones, but an ingest that gets nothing else fails. */
    private static void report(IngestResult result, Progress progress) {
        if (result.files() == 0 && !result.refused().isEmpty()) {
            throw new InvalidInputException(Text.some(result.refused()));
        }
        result.refused().forEach(reason -> progress.log("not loaded: " + reason));
        result.rescaled().forEach(rescaled -> progress.log(rescaled.toString()));
        progress.log(Text.format(
                "read %,d rows from %d files%s",
                result.rows(), result.files(), result.dryRun() ? "; a dry run stores nothing" : ""));
    }
}
