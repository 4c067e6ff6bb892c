package io.barcast.bars;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.barcast.market.BarClock;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * What can be read of one symbol at one interval: loaded bars, or bars resampled from a shorter interval's.
 *
 * @param to the date on which the last bar ends
 * @param bars the number of loaded bars
 * @param calendar its name
 * @param extension shorter bars that carry the loaded ones on past their end
 */
public record StoredSeries(
        String symbol,
        Interval interval,
        LocalDate from,
        LocalDate to,
        long bars,
        boolean generated,
        String calendar,
        @JsonIgnore @Schema(hidden = true) Loaded loaded,
        @JsonIgnore @Schema(hidden = true) @Nullable Loaded extension) {
    /** Shorter bars that start later than this many sessions after the loaded ones end are another history. */
    private static final int LONGEST_GAP = 5;

    /** The row of the series table that holds the bars. {@code first} and {@code last} are stamps. */
    public record Loaded(int id, BarClock clock, long first, long last) {
        public Interval interval() {
            return clock.interval();
        }

        long opens() {
            return clock.opens(first);
        }

        long closes() {
            return clock.closes(last);
        }
    }

    static StoredSeries of(String symbol, long bars, boolean generated, Loaded loaded) {
        BarClock clock = loaded.clock();
        return new StoredSeries(
                symbol,
                clock.interval(),
                clock.dateOf(loaded.first()),
                clock.lastDateOf(loaded.last()),
                bars,
                generated,
                clock.calendar().name(),
                loaded,
                null);
    }

    /** What one symbol's loaded series give at an interval: the longest bars that can, carried on by shorter ones. */
    static Optional<StoredSeries> best(List<StoredSeries> loaded, Interval wanted) {
        List<StoredSeries> longestFirst = loaded.stream()
                .sorted(Comparator.comparing(StoredSeries::interval).reversed())
                .toList();
        return longestFirst.stream()
                .filter(series -> series.interval.seconds() <= wanted.seconds())
                .flatMap(series -> series.extendedBy(longestFirst).at(wanted).stream())
                .findFirst();
    }

    /** From the earliest first date to the median last date, which a few stale or early series do not move. */
    public static DateRange usualSpan(Collection<StoredSeries> series) {
        List<LocalDate> ends = series.stream().map(StoredSeries::to).sorted().toList();
        return new DateRange(wholeSpan(series).from(), ends.get(ends.size() / 2));
    }

    public static DateRange wholeSpan(Collection<StoredSeries> series) {
        return new DateRange(
                Collections.min(series.stream().map(StoredSeries::from).toList()),
                Collections.max(series.stream().map(StoredSeries::to).toList()));
    }

    public BarClock clock() {
        return loaded.clock().calendar().clock(interval);
    }

    public DateRange span() {
        return new DateRange(from, to);
    }

    public boolean resampled() {
        return interval != loaded.interval();
    }

    /** When the last bar of the loaded interval ends, those of the extension included. */
    long closes() {
        return loaded.clock().closes(lastWith(extension));
    }

    private long lastWith(@Nullable Loaded shorter) {
        return shorter == null ? loaded.last() : loaded.clock().lastBy(shorter.closes());
    }

    /** With the first of the shorter series that carry it furthest, if any does. */
    private StoredSeries extendedBy(List<StoredSeries> others) {
        Loaded furthest = null;
        for (StoredSeries other : others) {
            if (other.interval.seconds() < interval.seconds()
                    && other.generated == generated
                    && lastWith(other.loaded) > lastWith(furthest)
                    && adjoins(other.loaded)) {
                furthest = other.loaded;
            }
        }
        return furthest == null
                ? this
                : new StoredSeries(
                        symbol,
                        interval,
                        from,
                        clock().lastDateOf(lastWith(furthest)),
                        bars,
                        generated,
                        calendar,
                        loaded,
                        furthest);
    }

    private boolean adjoins(Loaded shorter) {
        BarClock clock = loaded.clock();
        long first = clock.firstFrom(shorter.opens());
        return first <= lastWith(shorter)
                && to.datesUntil(Collections.max(List.of(to, clock.dateOf(first))))
                                .skip(1)
                                .filter(clock.calendar()::isTradingDay)
                                .limit(LONGEST_GAP + 1)
                                .count()
                        <= LONGEST_GAP;
    }

    /** This series at its own interval or a longer one, if it fills a whole bar of that. */
    private Optional<StoredSeries> at(Interval wanted) {
        if (wanted == interval) {
            return Optional.of(this);
        }
        BarClock clock = loaded.clock().calendar().clock(wanted);
        long first = clock.firstFrom(loaded.opens());
        long last = clock.lastBy(closes());
        return first > last
                ? Optional.empty()
                : Optional.of(new StoredSeries(
                        symbol,
                        wanted,
                        clock.dateOf(first),
                        clock.lastDateOf(last),
                        bars,
                        generated,
                        calendar,
                        loaded,
                        extension));
    }
}
