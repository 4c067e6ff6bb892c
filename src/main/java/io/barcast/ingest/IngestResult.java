package io.barcast.ingest;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.barcast.barfile.Reading;
import io.barcast.bars.Findings;
import io.barcast.market.Interval;
import io.barcast.support.Text;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * What an ingest did, or in a dry run would do. Every row of bars is added, replaced, unchanged or dropped.
 *
 * @param dropped counts by reason
 * @param extremeMoves bars that moved over 50% from the close before; they are kept
 * @param examples the first few dropped rows and extreme moves
 * @param actions splits and dividends
 * @param notes the first splits and dividends that are not simply applied on their dates, and what a feed leaves out
 * @param findings what the health checks have found that they had not before
 * @param refused the inbox's files, or the table, that were not loaded, each with its cause
 * @param passedOver the files in a zip or the inbox whose endings are not those of data files
 * @param symbols by interval
 * @param readings in a dry run, how each file is read
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(description = "What an ingest did, or in a dry run would do.")
public record IngestResult(
        int files,
        long rows,
        long added,
        long replaced,
        long unchanged,
        Map<String, Long> dropped,
        long extremeMoves,
        List<String> examples,
        long actions,
        List<Rescaled> rescaled,
        List<String> notes,
        Findings findings,
        List<String> refused,
        List<String> passedOver,
        Map<String, SortedSet<String>> symbols,
        boolean generated,
        boolean dryRun,
        @Nullable List<Reading> readings) {

    public IngestResult {
        // The results that earlier releases stored have none.
        passedOver = requireNonNullElse(passedOver, List.of());
        notes = requireNonNullElse(notes, List.of());
        findings = requireNonNullElse(findings, Findings.NONE);
    }

    /** New bars from {@code from} on came at {@code scale} times the stored prices, and the rest are adjusted to match. */
    public record Rescaled(String symbol, Interval interval, String from, double scale) {
        @Override
        public String toString() {
            return Text.format(
                    "%s's %s bars from %s are at %.5g times the stored prices, as after a split or dividend; the others are adjusted to match",
                    symbol, interval.label(), from, scale);
        }
    }
}
