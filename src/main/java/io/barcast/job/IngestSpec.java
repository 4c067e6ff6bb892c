package io.barcast.job;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.barcast.barfile.DateOrder;
import io.barcast.barfile.ReadOptions;
import io.barcast.market.Interval;
import io.barcast.market.Symbols;
import io.barcast.support.InvalidInputException;
import java.time.DateTimeException;
import java.time.ZoneId;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Loads the files that were submitted with the job. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(description = "Loads the bar files that are uploaded with it.", requiredProperties = "kind")
public record IngestSpec(
        JobKind kind,

        @Schema(description = "The symbol of files that have no symbol column.") @Nullable
        String symbol,

        @Schema(description = "The zone of times that have none. Default: America/New_York.") @Nullable
        String zone,

        @Schema(description = "The bars' length. Default: inferred.") @Nullable
        Interval interval,

        @Schema(description = "For dates such as 01/02/2024, where a file does not show it.") @Nullable
        DateOrder dateOrder,

        @Schema(description = "Labels the bars as generated, which keeps them apart from real ones.") @Nullable
        Boolean generated)
        implements JobSpec {

    public IngestSpec {
        try {
            symbol = symbol == null ? null : Symbols.normalize(symbol);
        } catch (InvalidInputException e) {
            throw e.under("symbol");
        }
        try {
            zone = zone == null ? null : ZoneId.of(zone).getId();
        } catch (DateTimeException e) {
            throw new InvalidInputException("zone", "is not a time zone such as America/New_York or UTC");
        }
    }

    public ReadOptions readOptions() {
        return new ReadOptions(symbol, zone == null ? null : ZoneId.of(zone), interval, dateOrder);
    }
}
