package io.barcast.ingest;

import io.barcast.barfile.Column;
import io.barcast.barfile.NumberStyle;
import io.barcast.barfile.ReadOptions;
import io.barcast.barfile.Stamps;
import io.barcast.db.Address;
import io.barcast.market.Interval;
import io.barcast.support.Environment;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Labelled;
import io.barcast.support.Progress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** The sources that an operator has configured, which an ingest without files reads. No spec can name one. */
record Feeds(Environment environment) {
    private static final int USUAL_LOOKBACK_DAYS = 7;

    /** An operator's table, with what its rows cannot say. */
    record Table(Address address, String name, Map<Column, String> columns, ReadOptions options) {}

    /** Refuses a wrong setting too, so that it is found when the job is submitted. */
    void requireAny() {
        lookbackDays();
        InvalidInputException.require(
                Stream.of(AlpacaSettings.from(environment), table(), inbox()).anyMatch(Optional::isPresent),
                "files",
                "there are none, and none of " + AlpacaSettings.KEY_ID
                        + ", BARCAST_INBOX and BARCAST_SOURCE_TABLE is set;"
                        + " use 'barcast ingest PATH' or POST /api/v1/jobs/upload");
    }

    /**
     * Loads what is new in each source. One that cannot be read at all fails the whole ingest, since the jobs that follow
     * would otherwise run without its bars.
     *
     * @param options for the inbox's files
     */
    void read(Handle transaction, LoadPipeline loading, ReadOptions options, boolean full, Progress progress) {
        requireAny();
        var marks = new FeedMarks(transaction);
        try {
            AlpacaSettings.from(environment)
                    .ifPresent(settings -> new AlpacaFeed(settings, loading, progress)
                            .read(transaction.getJdbi(), lookbackDays(), full));
            Optional<Table> table = table();
            if (table.isPresent()) {
                new TableFeed(table.get(), lookbackDays(), marks, loading, progress).read(full);
            }
            Optional<Path> inbox = inbox();
            if (inbox.isPresent()) {
                new InboxFeed(inbox.get(), marks, loading, progress).read(options, full);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Optional<Path> inbox() {
        return environment.parsed("BARCAST_INBOX", Path::of);
    }

    private Optional<Table> table() {
        return environment
                .text("BARCAST_SOURCE_TABLE")
                .map(name -> new Table(
                        address("BARCAST_SOURCE")
                                .or(() -> address("BARCAST_DB"))
                                .orElseThrow(() -> new InvalidInputException(
                                        "BARCAST_SOURCE_URL", "is required with BARCAST_SOURCE_TABLE")),
                        name,
                        environment
                                .parsed("BARCAST_SOURCE_COLUMNS", ReadOptions::parseColumns)
                                .orElse(Map.of()),
                        new ReadOptions(
                                null,
                                environment
                                        .parsed("BARCAST_SOURCE_ZONE", ReadOptions::parseZone)
                                        .orElse(null),
                                environment
                                        .parsed("BARCAST_SOURCE_INTERVAL", text -> Labelled.parse(Interval.class, text))
                                        .orElse(null),
                                null,
                                NumberStyle.POINT,
                                environment
                                        .parsed("BARCAST_SOURCE_STAMPS", text -> Labelled.parse(Stamps.class, text))
                                        .orElse(null),
                                Map.of())));
    }

    private int lookbackDays() {
        return environment.count("BARCAST_SOURCE_LOOKBACK_DAYS", 1).orElse(USUAL_LOOKBACK_DAYS);
    }

    private Optional<Address> address(String prefix) {
        String user = environment.text(prefix + "_USER").orElse(null);
        String password = environment.text(prefix + "_PASSWORD").orElse(null);
        return environment.parsed(prefix + "_URL", url -> {
            try {
                return Address.parse(url, user, password);
            } catch (InvalidInputException e) {
                throw new InvalidInputException("must look like postgresql://user:password@host:5432/database");
            }
        });
    }
}
