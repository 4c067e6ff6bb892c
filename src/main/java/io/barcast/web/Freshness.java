package io.barcast.web;

import io.barcast.bars.SeriesHealth;
import io.barcast.market.Interval;
import io.barcast.report.Addresses;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Tone;
import io.barcast.report.html.Words;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
    static List<Freshness> of(List<SeriesHealth> all) {
        Map<List<Object>, List<SeriesHealth>> groups = all.stream()
                .sorted(Comparator.comparing(SeriesHealth::interval)
                        .thenComparing(SeriesHealth::calendar)
                        .thenComparing(SeriesHealth::to))
                .collect(Collectors.groupingBy(
                        series -> List.of(series.interval(), series.calendar()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return groups.values().stream().map(Freshness::ofPeers).toList();
    }

    /** They are in the order of their last dates. */
    private static Freshness ofPeers(List<SeriesHealth> peers) {
        SeriesHealth usual = peers.get(peers.size() / 2);
        return new Freshness(
                usual.interval(),
                usual.calendar(),
                peers.size(),
                peers.stream().mapToLong(SeriesHealth::bars).sum(),
                usual.to(),
                peers.stream().filter(one -> one.to().isBefore(usual.to())).count(),
                usual.behind(),
                peers.stream().allMatch(SeriesHealth::generated));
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
