package io.barcast.bars;

import io.barcast.market.Interval;
import io.barcast.support.Text;
import java.time.LocalDate;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a load did to one symbol's bars at one interval, or to its splits and dividends.
 *
 * @param interval null for splits and dividends
 * @param from the first date that the load gave or removed; null if there was nothing
 * @param scale new prices over stored ones, where the other stored bars were adjusted to match; otherwise 1
 */
public record LoadChange(
        String symbol,
        @Nullable Interval interval,
        @Nullable LocalDate from,
        @Nullable LocalDate to,
        int added,
        int replaced,
        int unchanged,
        int removed,
        double scale) {

    /** Such as {@code 1d bars from 2024-06-03 to 2024-06-10: 1 added, 5 replaced, at 0.1 times the stored prices}. */
    public String summary() {
        return Text.format(
                "%s from %s to %s: %s%s",
                interval == null ? "actions" : interval.label() + " bars",
                String.valueOf(from),
                String.valueOf(to),
                counts(added, replaced, unchanged, removed),
                scale == 1 ? "" : Text.format(", at %.5g times the stored prices", scale));
    }

    static String counts(long added, long replaced, long unchanged, long removed) {
        var counts = new StringJoiner(", ").setEmptyValue("none");
        Stream.of(
                        Map.entry("added", added),
                        Map.entry("replaced", replaced),
                        Map.entry("unchanged", unchanged),
                        Map.entry("removed", removed))
                .filter(count -> count.getValue() > 0)
                .forEach(count -> counts.add(Text.format("%,d %s", count.getValue(), count.getKey())));
        return counts.toString();
    }
}
