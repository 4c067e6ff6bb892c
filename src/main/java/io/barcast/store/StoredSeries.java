package io.barcast.store;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/** What is stored of one symbol at one interval. */
public record StoredSeries(
        @JsonIgnore int id,
        String symbol,
        Interval interval,
        LocalDate from,
        LocalDate to,
        long bars,
        boolean generated) {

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

    public DateRange span() {
        return new DateRange(from, to);
    }
}
