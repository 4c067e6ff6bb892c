package io.barcast.web;

import io.barcast.bars.StoredSeries;
import io.barcast.market.BarClock;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.report.Addresses;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Tone;
import io.barcast.report.html.Words;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/**
 * How recent the bars of one interval and one calendar are.
 *
 * @param last the symbols' median last date
 * @param lagging how many symbols end before that
 * @param behind trading days that have closed since the next bar was due
 */
record Freshness(
        Interval interval,
        String calendar,
        int symbols,
        long bars,
        LocalDate last,
        long lagging,
        int behind,
        boolean generated) {
    static List<Freshness> of(List<StoredSeries> all, Instant now) {
        return all.stream()
                .sorted(Comparator.comparing(StoredSeries::interval).thenComparing(StoredSeries::calendar))
                .collect(Collectors.groupingBy(
                        series -> List.of(series.interval(), series.calendar()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .map(series -> {
                    LocalDate last = StoredSeries.usualSpan(series).to();
                    return new Freshness(
                            series.get(0).interval(),
                            series.get(0).calendar(),
                            series.size(),
                            series.stream().mapToLong(StoredSeries::bars).sum(),
                            last,
                            series.stream()
                                    .filter(one -> one.to().isBefore(last))
                                    .count(),
                            behind(series.get(0).clock(), last, now),
                            series.stream().allMatch(StoredSeries::generated));
                })
                .toList();
    }

    static int behind(BarClock clock, LocalDate last, Instant now) {
        LocalDate due = clock.lastEndBy(clock.calendar().lastClosedBy(now));
        return last.isBefore(due)
                ? clock.calendar()
                        .tradingDays(new DateRange(last.plusDays(1), due))
                        .size()
                : 0;
    }

    static Phrase state(int behind) {
        return behind == 0
                ? Phrase.badge("up to date", Tone.GOOD)
                : Phrase.badge(Words.count(behind, "trading day") + " behind", Tone.WARNING);
    }

    static Grid.Builder<Freshness> grid(List<Freshness> intervals) {
        return Grid.of(intervals)
                .phrase(
                        "Bars",
                        one -> Phrase.link(
                                one.interval().label() + (one.generated() ? ", generated" : ""),
                                Addresses.with("/data", "interval", one.interval())))
                .text("Calendar", Freshness::calendar)
                .text("Most end on", one -> one.last().toString())
                .phrase("Freshness", one -> state(one.behind()))
                .figure("Symbols", one -> Phrase.count(one.symbols()))
                .figure("That end earlier", one -> one.lagging() == 0 ? Phrase.NONE : Phrase.count(one.lagging()))
                .figure("Stored bars", one -> Phrase.count(one.bars()));
    }
}
