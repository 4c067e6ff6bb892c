package io.barcast.bars;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.barcast.market.BarClock;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.market.Resampling;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/**
 * What can be read of one symbol at one interval: loaded bars, or bars resampled from a shorter interval's.
 *
 * @param to the date on which the last bar ends
 * @param bars the number of loaded bars
 */
public record StoredSeries(
        String symbol,
        Interval interval,
        LocalDate from,
        LocalDate to,
        long bars,
        boolean generated,
        @JsonIgnore @Schema(hidden = true) Loaded loaded) {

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

    /** This series at its own interval or a longer one, if it fills a whole bar of that. */
    Optional<StoredSeries> at(Interval wanted) {
        if (wanted.seconds() <= interval.seconds()) {
            return wanted == interval ? Optional.of(this) : Optional.empty();
        }
        return Resampling.span(loaded.clock().calendar().clock(wanted), loaded.opens(), loaded.closes())
                .map(span -> new StoredSeries(symbol, wanted, span.from(), span.to(), bars, generated, loaded));
    }
}
