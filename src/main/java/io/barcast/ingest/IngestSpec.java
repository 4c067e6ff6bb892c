package io.barcast.ingest;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.barcast.barfile.DateOrder;
import io.barcast.barfile.NumberStyle;
import io.barcast.barfile.ReadOptions;
import io.barcast.barfile.Stamps;
import io.barcast.market.Interval;
import io.barcast.market.Symbols;
import io.barcast.queue.JobKind;
import io.barcast.queue.JobPlan;
import io.barcast.queue.JobSpec;
import io.barcast.support.InvalidInputException;
import java.time.ZoneId;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Loads the files that were submitted with the job, or without any, the sources that the operator has configured. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(
        description = "Loads the files that are uploaded with it; without any, the operator's nightly sources.",
        requiredProperties = "kind")
public record IngestSpec(
        JobKind kind,

        @Schema(description = "The symbol of files that have no symbol column. Default: from each file's name.")
        @Nullable
        String symbol,

        @Schema(
                description =
                        "The calendar that the symbols trade on. Default: each one's own, and nyse for a new one.")
        @Nullable
        String calendar,

        @Schema(description = "The zone of times that have none. Default: the calendar's.") @Nullable
        String zone,

        @Schema(description = "The bars' length. Default: inferred.") @Nullable
        Interval interval,

        @Schema(description = "For dates such as 01/02/2024, where a file does not show it.") @Nullable
        DateOrder dateOrder,

        @Schema(description = "The decimal mark, where a file does not show it.") @Nullable
        NumberStyle decimal,

        @Schema(description = "Which end of an intraday bar its time names. Default: start.") @Nullable
        Stamps stamps,

        @Schema(description = "Such as close=Last,timestamp=When; or for files with no header, every column in order.")
        @Nullable
        String columns,

        @Schema(description = "Loads what contradicts the stored bars, which is otherwise refused.") @Nullable
        Boolean replace,

        @Schema(description = "Shows how each file would be read, and stores nothing.") @Nullable
        Boolean dryRun,

        @Schema(description = "Reads the operator's nightly sources from their start.") @Nullable
        Boolean full,

        @Schema(description = "Labels the bars as generated, which keeps them apart from real ones.") @Nullable
        Boolean generated)
        implements JobSpec, JobPlan {
    public static final JobKind KIND = new JobKind("ingest");

    public IngestSpec {
        symbol = checked("symbol", symbol, Symbols::normalize);
        zone = checked("zone", zone, text -> ReadOptions.parseZone(text).getId());
        checked("columns", columns, ReadOptions::parseColumns);
    }

    /** With no options for reading. */
    public static IngestSpec plain(boolean generated) {
        return new IngestSpec(KIND, null, null, null, null, null, null, null, null, null, null, null, generated);
    }

    public ReadOptions readOptions() {
        return new ReadOptions(
                symbol,
                zone == null ? null : ZoneId.of(zone),
                interval,
                dateOrder,
                decimal,
                stamps,
                ReadOptions.parseColumns(columns));
    }

    private static <T> @Nullable T checked(String field, @Nullable String text, Function<String, T> parser) {
        try {
            return text == null ? null : parser.apply(text);
        } catch (InvalidInputException e) {
            throw e.under(field);
        }
    }

    @Override
    public FileUse fileUse() {
        return FileUse.DISCARDED;
    }
}
