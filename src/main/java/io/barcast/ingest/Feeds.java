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
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** The sources that an operator has configured, which an ingest without files reads. No spec can name one. */
record Feeds(Environment environment) {
    private static final int USUAL_LOOKBACK_DAYS = 7;

    /** An operator's table, with what its rows cannot say. */
    record Table(Address address, String name, Map<Column, String> columns, int lookbackDays, ReadOptions options) {}

    Optional<Path> inbox() {
        return environment.parsed("BARCAST_INBOX", Path::of);
    }

    Optional<Table> table() {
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
                        environment.count("BARCAST_SOURCE_LOOKBACK_DAYS", 1).orElse(USUAL_LOOKBACK_DAYS),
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

    void requireAny() {
        boolean hasTable = table().isPresent();
        InvalidInputException.require(
                hasTable || inbox().isPresent(),
                "files",
                "there are none, and neither BARCAST_INBOX nor BARCAST_SOURCE_TABLE is set; use 'barcast ingest PATH' or POST /api/v1/jobs/upload");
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
