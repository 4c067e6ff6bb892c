package io.barcast.ingest;

import io.barcast.barfile.BarFile;
import io.barcast.barfile.BarFiles;
import io.barcast.barfile.ReadOptions;
import io.barcast.bars.BarLoader;
import io.barcast.bars.CalendarStore;
import io.barcast.market.Bars;
import io.barcast.market.Delivery;
import io.barcast.market.SymbolCalendars;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Progress;
import io.barcast.support.Source;
import io.barcast.support.Text;
import io.barcast.support.Threads;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Loads files within one transaction. One thread reads while another writes, so the database is never kept waiting. */
final class LoadPipeline implements AutoCloseable {
    /** Bounds the bars that wait to be written, at about 25 MB. */
    private static final int MOST_WAITING_BARS = 500_000;

    private static final String SAVEPOINT = "one_file";

    private final Handle transaction;
    private final BarLoader loader;
    private final SymbolCalendars calendars;
    private final Instant now = Instant.now();
    private final ExecutorService writer = Executors.newSingleThreadExecutor(Threads.daemon("bar writer"));
    private final Semaphore room = new Semaphore(MOST_WAITING_BARS);

    private final IngestTally total = new IngestTally();
    private IngestTally tally = total;
    private CompletableFuture<?> written = CompletableFuture.completedFuture(null);

    /** {@code calendar} names that of every symbol; without it each keeps its own. */
    LoadPipeline(Handle transaction, BarLoader loader, @Nullable String calendar) {
        this.transaction = transaction;
        this.loader = loader;
        this.calendars = CalendarStore.forReading(transaction, calendar);
    }

    /** Loads files together, and returns once they are written. */
    void load(List<Source> files, ReadOptions options, Progress progress, Consumer<Bars> watcher) {
        List<String> passedOver = BarFiles.read(files, options.on(calendars), now, progress, new BarFiles.Sink() {
            @Override
            public void take(Source table, Delivery delivery) {
                watcher.accept(delivery.bars());
                write(table, delivery.bars().size(), () -> tally.add(delivery.bars(), loader.load(delivery)));
            }

            @Override
            public void finish(Source table, BarFile.Summary summary) {
                write(table, 1, () -> {
                    loader.load(Text.printable(table.name()), summary.actions());
                    tally.add(summary);
                });
            }

            @Override
            public void flush() {
                LoadPipeline.this.finish();
            }
        });
        tally.passOver(passedOver);
    }

    /** Runs work that loads whole or not at all. If it is refused, the cause is noted and the ingest goes on. */
    void attempt(Runnable work) {
        refusalOf(work).ifPresent(refusal -> total.refuse(String.valueOf(refusal.getMessage())));
    }

    /** Runs work that loads whole or not at all, and leaves a refusal to the caller. */
    Optional<InvalidInputException> refusalOf(Runnable work) {
        finish();
        transaction.savepoint(SAVEPOINT);
        tally = new IngestTally();
        try {
            work.run();
            finish();
            loader.checkActions();
            transaction.releaseSavepoint(SAVEPOINT);
            total.add(tally);
            return Optional.empty();
        } catch (InvalidInputException e) {
            abandon();
            loader.forgetUnchecked();
            transaction.rollbackToSavepoint(SAVEPOINT);
            return Optional.of(e);
        } finally {
            tally = total;
        }
    }

    /** Adds a line to the result's notes. */
    void note(String line) {
        finish();
        tally.addNotes(List.of(line));
    }

    /** Waits for all writing, after which the caller may use the transaction. */
    IngestTally finish() {
        Threads.join(written);
        return total;
    }

    /** Ends the load. */
    IngestTally end() {
        finish().add(loader.finish(total.files()));
        return total;
    }

    @Override
    public void close() {
        abandon();
        writer.shutdown();
    }

    private void abandon() {
        written.exceptionally(unused -> null).join();
        written = CompletableFuture.completedFuture(null);
    }

    /** Once a write has failed, the later ones are skipped. */
    private void write(Source file, int bars, Runnable work) {
        if (written.isCompletedExceptionally()) {
            finish();
        }
        int share = Math.min(bars, MOST_WAITING_BARS);
        room.acquireUninterruptibly(share);
        written = written.thenRunAsync(
                        () -> {
                            try {
                                work.run();
                            } catch (InvalidInputException e) {
                                throw new InvalidInputException(
                                        e.field(), Text.printable(file.name()) + " " + e.reason());
                            }
                        },
                        writer)
                .whenComplete((unused, failure) -> room.release(share));
    }
}
