package io.barcast.task;

import io.barcast.barfile.Column;
import io.barcast.barfile.NumberStyle;
import io.barcast.barfile.ReadOptions;
import io.barcast.barfile.Stamps;
import io.barcast.db.Address;
import io.barcast.market.Interval;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Labelled;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The sources that an operator has configured, which an ingest without files reads. No spec can name one. */
record Feeds(Map<String, String> environment) {
    private static final int USUAL_LOOKBACK_DAYS = 7;

    /** An operator's table, with what its rows cannot say. */
    record Table(Address address, String name, Map<Column, String> columns, int lookbackDays, ReadOptions options) {}

    Optional<Path> inbox() {
        return parsed("BARCAST_INBOX", Path::of);
    }

    Optional<Table> table() {
        return parsed("BARCAST_SOURCE_TABLE", name -> name)
                .map(name -> new Table(
                        address("BARCAST_SOURCE")
                                .or(() -> address("BARCAST_DB"))
                                .orElseThrow(() -> new InvalidInputException(
                                        "BARCAST_SOURCE_URL", "is required with BARCAST_SOURCE_TABLE")),
                        name,
                        parsed("BARCAST_SOURCE_COLUMNS", ReadOptions::parseColumns)
                                .orElse(Map.of()),
                        parsed("BARCAST_SOURCE_LOOKBACK_DAYS", Feeds::days).orElse(USUAL_LOOKBACK_DAYS),
                        new ReadOptions(
                                null,
                                parsed("BARCAST_SOURCE_ZONE", ReadOptions::parseZone)
                                        .orElse(null),
                                parsed("BARCAST_SOURCE_INTERVAL", text -> Labelled.parse(Interval.class, text))
                                        .orElse(null),
                                null,
                                NumberStyle.POINT,
                                parsed("BARCAST_SOURCE_STAMPS", text -> Labelled.parse(Stamps.class, text))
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
        String user = parsed(prefix + "_USER", text -> text).orElse(null);
        String password = parsed(prefix + "_PASSWORD", text -> text).orElse(null);
        return parsed(prefix + "_URL", url -> {
            try {
                return Address.parse(url, user, password);
            } catch (InvalidInputException e) {
                throw new InvalidInputException("must look like postgresql://user:password@host:5432/database");
            }
        });
    }

    private static int days(String text) {
        if (!text.matches("[1-9]\\d{0,3}")) {
            throw new InvalidInputException("must be a whole number of days from 1 to 9999");
        }
        return Integer.parseInt(text);
    }

    private <T> Optional<T> parsed(String name, Function<String, T> parser) {
        try {
            return Optional.ofNullable(environment.get(name))
                    .map(String::strip)
                    .filter(text -> !text.isEmpty())
                    .map(parser);
        } catch (InvalidInputException e) {
            throw e.under(name);
        }
    }
}
