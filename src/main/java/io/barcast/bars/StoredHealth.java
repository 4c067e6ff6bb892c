package io.barcast.bars;

import static java.util.Objects.requireNonNull;

import io.barcast.market.DateRange;
import io.barcast.market.FindingKind;
import io.barcast.market.Interval;
import io.barcast.market.Symbols;
import io.barcast.support.Text;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** The health of a database's bars. */
public record StoredHealth(Jdbi jdbi, Clock clock) implements HealthService {
    private static final int MOST_NOTES = 20;

    public StoredHealth(Jdbi jdbi) {
        this(jdbi, Clock.systemUTC());
    }

    /** Checks what an earlier release stored. It costs one query once that is done. */
    public void catchUp() {
        Inspector.catchUp(jdbi);
    }

    @Override
    public List<SeriesHealth> list(HealthQuery query) {
        Set<String> universe = query.universe() == null
                ? null
                : Set.copyOf(new UniverseStore(jdbi).require(query.universe()).symbols());
        return all().stream()
                .filter(series -> query.admits(series) && (universe == null || universe.contains(series.symbol())))
                .sorted(SeriesHealth.WORST_FIRST)
                .toList();
    }

    @Override
    public Findings findings(String symbol, @Nullable Interval interval, @Nullable FindingKind kind) {
        String name = Symbols.normalize(symbol);
        List<StoredSeries> loaded = jdbi.withHandle(handle -> BarStore.loaded(handle, name));
        // Finding a series also refuses an unknown symbol.
        List<StoredSeries> chosen =
                interval == null && !loaded.isEmpty() ? loaded : List.of(new BarStore(jdbi).find(name, interval));
        Set<FindingKind> kinds = kind == null ? EnumSet.allOf(FindingKind.class) : EnumSet.of(kind);
        Findings stored = jdbi.withHandle(handle -> new FindingRows(handle)
                .within(
                        chosen.stream().collect(Collectors.toMap(series -> series, StoredHealth::allDates)),
                        kinds,
                        MOST_FINDINGS));
        List<SymbolFinding> stale = all().stream()
                .filter(series -> series.symbol().equals(name) && series.has(FindingKind.STALE))
                .filter(series -> kinds.contains(FindingKind.STALE)
                        && chosen.stream().anyMatch(one -> one.loaded().interval() == series.interval()))
                .map(StoredHealth::stale)
                .toList();
        return new Findings(
                stored.count() + stale.size(),
                Stream.concat(stored.first().stream(), stale.stream()).toList());
    }

    /**
     * For a job's result: what was skipped, and which doubtful prices were read, in these series and dates.
     *
     * @param lead how many bars before the dates the job may have read
     */
    public List<String> notes(Collection<StoredSeries> read, DateRange dates, int lead) {
        Set<FindingKind> kinds = Arrays.stream(FindingKind.values())
                .filter(FindingKind::isAboutPrices)
                .collect(Collectors.toSet());
        Map<StoredSeries, DateRange> reached = new HashMap<>();
        for (StoredSeries series : read) {
            int sessions = series.clock().sessionsIn(lead);
            long days = series.interval() == Interval.WEEK
                    ? 7L * sessions
                    : (long) Math.ceil(
                            366.0 * sessions / series.clock().calendar().week().daysAYear());
            reached.put(series, new DateRange(dates.from().minusDays(lead == 0 ? 0 : days + 7), dates.to()));
        }
        Map<Boolean, Set<FindingKind>> bySkipped =
                kinds.stream().collect(Collectors.partitioningBy(FindingKind::isSkipped, Collectors.toSet()));
        return jdbi.withHandle(handle -> Stream.of(true, false)
                .flatMap(skipped -> new FindingRows(handle)
                        .within(reached, requireNonNull(bySkipped.get(skipped)), MOST_NOTES).lines().stream()
                                .map(line -> (skipped ? "Skipped as bad: " : "Used, though in doubt: ") + line + "."))
                .toList());
    }

    /** By symbol. */
    private List<SeriesHealth> all() {
        Map<String, List<StoredSeries>> bySymbol = new BarStore(jdbi)
                .all().stream()
                        .collect(Collectors.groupingBy(StoredSeries::symbol, LinkedHashMap::new, Collectors.toList()));
        List<StoredSeries> all = bySymbol.values().stream()
                .flatMap(own -> own.stream()
                        .map(series -> own.size() == 1
                                ? series
                                : StoredSeries.best(own, series.interval()).orElse(series)))
                .toList();
        Map<Integer, List<SeriesHealth.FindingCount>> counts =
                jdbi.withHandle(handle -> new FindingRows(handle).counts());
        Function<StoredSeries, Map.Entry<String, Interval>> market =
                series -> Map.entry(series.calendar(), series.interval());
        Map<Map.Entry<String, Interval>, Staleness> staleness = all.stream()
                .collect(Collectors.groupingBy(
                        market,
                        Collectors.collectingAndThen(
                                Collectors.toList(), peers -> new Staleness(peers, clock.instant()))));
        return all.stream()
                .map(series -> health(
                        series,
                        counts.getOrDefault(series.loaded().id(), List.of()),
                        requireNonNull(staleness.get(market.apply(series)))))
                .toList();
    }

    private static SeriesHealth health(
            StoredSeries series, List<SeriesHealth.FindingCount> stored, Staleness staleness) {
        List<SeriesHealth.FindingCount> findings = new ArrayList<>(stored);
        if (staleness.isStale(series)) {
            findings.add(new SeriesHealth.FindingCount(FindingKind.STALE, 1));
        }
        return new SeriesHealth(
                series.symbol(),
                series.interval(),
                series.calendar(),
                series.from(),
                series.to(),
                series.bars(),
                series.generated(),
                staleness.behind(series),
                SeriesHealth.HealthStatus.of(findings),
                findings);
    }

    private static SymbolFinding stale(SeriesHealth series) {
        String text = Text.format(
                "the bars end here, %,d trading %s ago", series.behind(), series.behind() == 1 ? "day" : "days");
        return new SymbolFinding(
                series.symbol(),
                series.interval(),
                FindingKind.STALE,
                series.to().toString(),
                series.to(),
                text);
    }

    /** Resampled bars can leave out a week of the loaded ones at each end. */
    private static DateRange allDates(StoredSeries series) {
        return new DateRange(series.from().minusWeeks(1), series.to().plusWeeks(1));
    }
}
