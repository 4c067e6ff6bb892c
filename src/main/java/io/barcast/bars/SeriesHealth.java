package io.barcast.bars;

import io.barcast.market.FindingKind;
import io.barcast.market.Interval;
import io.barcast.support.Labelled;
import io.barcast.support.Text;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How one symbol's loaded bars of one interval stand.
 *
 * @param to the date on which the last bar ends, with any shorter bars that carry the series on
 * @param behind the trading days that have closed since the next bar was due
 * @param findings gravest first
 */
public record SeriesHealth(
        String symbol,
        Interval interval,
        String calendar,
        LocalDate from,
        LocalDate to,
        long bars,
        boolean generated,
        int behind,
        HealthStatus status,
        List<FindingCount> findings) {

    /** By the gravest finding, then by how many of it there are, then by staleness. */
    public static final Comparator<SeriesHealth> WORST_FIRST = Comparator.comparing(
                    SeriesHealth::gravest,
                    Comparator.nullsLast(Comparator.comparing(FindingCount::kind)
                            .thenComparing(FindingCount::count, Comparator.reverseOrder())))
            .thenComparing(SeriesHealth::behind, Comparator.reverseOrder());

    /** The findings in one word, worst first. */
    public enum HealthStatus implements Labelled {
        /** Models and backtests skip some of its bars or ticks. */
        BAD,
        WARNING,
        OK;

        static HealthStatus of(List<FindingCount> findings) {
            return findings.isEmpty() ? OK : findings.get(0).kind().isSkipped() ? BAD : WARNING;
        }
    }

    /** How many findings of one kind a series has. */
    public record FindingCount(FindingKind kind, int count) {}

    public boolean has(FindingKind kind) {
        return findings.stream().anyMatch(found -> found.kind() == kind);
    }

    /** Such as {@code 1 bad tick, 3 gaps, stale}; empty if there are none. */
    public String summary() {
        return findings.stream()
                .map(found -> found.kind() == FindingKind.STALE
                        ? found.kind().label()
                        : Text.format(
                                "%,d %s%s",
                                found.count(),
                                found.kind().label().replace('-', ' '),
                                found.count() == 1 || found.kind() == FindingKind.OFF_CALENDAR ? "" : "s"))
                .collect(Collectors.joining(", "));
    }

    private @Nullable FindingCount gravest() {
        return findings.isEmpty() ? null : findings.get(0);
    }
}
