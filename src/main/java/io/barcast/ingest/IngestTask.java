package io.barcast.ingest;

import io.barcast.barfile.BarFiles;
import io.barcast.barfile.Folders;
import io.barcast.bars.BarLoader;
import io.barcast.bars.CalendarStore;
import io.barcast.queue.JobContext;
import io.barcast.queue.JobType;
import io.barcast.queue.Publication;
import io.barcast.queue.Task;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Progress;
import io.barcast.support.Source;
import io.barcast.support.Text;
import java.util.List;
import java.util.Optional;

/** Loads a job's files, all or none; without files, whatever is new in the operator's sources. */
public final class IngestTask implements Task<IngestSpec, IngestSpec, IngestResult> {
    public static final JobType<IngestSpec, IngestSpec, IngestResult> TYPE = new JobType<>(
            IngestSpec.KIND,
            IngestSpec.class,
            IngestSpec.class,
            IngestResult.class,
            (jdbi, environment) -> new IngestTask(new Feeds(environment), new CalendarStore(jdbi)));

    private static final String DRY_RUN = "dry_run";

    private final Feeds feeds;
    private final CalendarStore calendars;

    IngestTask(Feeds feeds, CalendarStore calendars) {
        this.calendars = calendars;
        this.feeds = feeds;
    }

    @Override
    public IngestSpec plan(IngestSpec spec, List<Source> files) {
        Optional.ofNullable(spec.calendar()).ifPresent(calendars::forReading);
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
        BarFiles.checkHeaders(files, spec.readOptions());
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
            var loader = new BarLoader(transaction, context.job(), generated, Boolean.TRUE.equals(spec.replace()));
            try (var loading = new LoadPipeline(transaction, loader, spec.calendar())) {
                if (context.files().isEmpty()) {
                    feeds.read(
                            transaction,
                            loading,
                            spec.readOptions(),
                            Boolean.TRUE.equals(spec.full()),
                            context.progress());
                }
                loading.load(context.files(), spec.readOptions(), context.progress(), bars -> {});
                result = loading.end().result(generated, dryRun);
            }
            if (dryRun) {
                transaction.rollbackToSavepoint(DRY_RUN);
            }
            report(result, context.progress());
            return result;
        };
    }

    /** A bad file does not hold up the good ones, but an ingest that gets nothing else fails. */
    private static void report(IngestResult result, Progress progress) {
        if (result.files() == 0 && !result.refused().isEmpty()) {
            throw new InvalidInputException(Text.some(result.refused()));
        }
        result.refused().forEach(reason -> progress.log("not loaded: " + reason));
        if (!result.passedOver().isEmpty()) {
            progress.log(Folders.describePassedOver(result.passedOver()));
        }
        result.notes().forEach(progress::log);
        result.findings().lines().forEach(progress::log);
        result.rescaled().forEach(rescaled -> progress.log(rescaled.toString()));
        progress.log(Text.format(
                "read %,d rows from %d files%s",
                result.rows(), result.files(), result.dryRun() ? "; a dry run stores nothing" : ""));
    }
}
