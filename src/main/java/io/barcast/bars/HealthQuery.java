package io.barcast.bars;

import io.barcast.market.FindingKind;
import io.barcast.market.Interval;
import org.jspecify.annotations.Nullable;

/** Which series to list. A filter that is null lets all through. */
public record HealthQuery(
        @Nullable String universe,
        @Nullable Interval interval,
        SeriesHealth.@Nullable HealthStatus status,
        @Nullable FindingKind finding) {
    public static final HealthQuery ALL = new HealthQuery(null, null, null, null);

    /** Leaves the universe aside. */
    public boolean admits(SeriesHealth series) {
        return (interval == null || series.interval() == interval)
                && (status == null || series.status() == status)
                && (finding == null || series.has(finding));
    }
}
