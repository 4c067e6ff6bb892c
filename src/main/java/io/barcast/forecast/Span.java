package io.barcast.forecast;

import io.barcast.market.Bars;
import java.time.LocalDate;

/** The windows of one series whose anchors run from {@code first} up to, but not including, {@code end}. */
public record Span(Series series, int first, int end) {
    /**
     * The whole windows that end on or after {@code from}, and have {@code ahead} more bars that have closed by the end
     * of {@code lastDate}.
     */
    public static Span of(Series series, Bars bars, LocalDate from, LocalDate lastDate, int ahead) {
        int first = Math.max(series.firstAnchor(), bars.countBefore(bars.clock().startOf(from)));
        return new Span(series, first, Math.max(first, bars.countClosedBy(lastDate) - ahead));
    }

    public int size() {
        return end - first;
    }

    Span in(Series other) {
        return new Span(other, first, end);
    }
}
