package io.barcast.model;

import io.barcast.market.Bars;
import java.time.LocalDate;

/** The windows of one series whose anchors run from {@code first} up to, but not including, {@code end}. */
public record Span(Series series, int first, int end) {

    /**
     * The windows that end on or after {@code from}, hold no warm-up bar, and have {@code ahead} more bars by the end
     * of {@code lastDate}.
     */
    public static Span of(
            Series series, Bars bars, Hyperparameters settings, LocalDate from, LocalDate lastDate, int ahead) {
        int first = Math.max(
                settings.leastHistory() - 1, bars.countBefore(bars.interval().startOf(from)));
        return new Span(
                series, first, Math.max(first, bars.countBefore(bars.interval().endOf(lastDate)) - ahead));
    }

    public int size() {
        return end - first;
    }
}
