package io.barcast.bars;

import io.barcast.forecast.model.ModelCard;
import io.barcast.market.BarClock;
import io.barcast.market.DateRange;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Interval;
import io.barcast.market.Liquidity;
import io.barcast.market.Symbols;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The stored series that a job works on, and the symbols that it has had to leave out. */
public record SymbolSelection(List<StoredSeries> series, List<Skipped> skipped) {

    /** For symbols that the user listed: each must be stored and tradable. */
    public static SymbolSelection exactly(BarStore bars, Interval interval, Collection<String> symbols) {
        return available(bars, interval, symbols).whole();
    }

    /** For symbols from a universe or a plan, of which some may be missing. */
    public static SymbolSelection available(BarStore bars, Interval interval, Collection<String> symbols) {
        SymbolSelection selection = select(bars, interval, symbols, null);
        requireOneCalendar(selection.series);
        return selection;
    }

    /** The symbols that a spec lists, or else all the versions' own. A model reads only those on its calendar. */
    public static SymbolSelection forModels(BarStore bars, List<ModelCard> versions, @Nullable List<String> listed) {
        BarClock clock = versions.get(0).clock();
        InvalidInputException.require(
                versions.stream().allMatch(card -> card.calendar().isSameMarket(clock.calendar())),
                "versions",
                "must all be on one calendar");
        List<String> symbols = listed != null
                ? listed
                : versions.stream()
                        .flatMap(card -> card.symbols().stream())
                        .distinct()
                        .sorted()
                        .toList();
        SymbolSelection selection = select(bars, clock.interval(), symbols, clock.calendar());
        return listed == null ? selection : selection.whole();
    }

    /**
     * Every stock and fund on one calendar. Generated series count only where there are no real ones, and resampled ones
     * where none is loaded.
     *
     * @param calendar null for the default one, or if no symbol is on that, for the one that they all are on
     */
    public static SymbolSelection everything(BarStore bars, Interval interval, @Nullable ExchangeCalendar calendar) {
        List<StoredSeries> chosen = bars.at(interval).values().stream()
                .filter(series -> !Symbols.isIndex(series.symbol()) && (calendar == null || isOn(series, calendar)))
                .toList();
        InvalidInputException.require(
                !chosen.isEmpty(),
                "symbols",
                "too few bars: no " + interval.label() + " bars of a stock or fund are stored"
                        + (calendar == null ? "" : " on the model's calendar, " + calendar.name()) + "; ingest some");
        chosen = preferring(chosen, series -> !series.generated());
        chosen = preferring(chosen, series -> isOn(series, ExchangeCalendar.NYSE));
        requireOneCalendar(chosen);
        return new SymbolSelection(preferring(chosen, series -> !series.resampled()), new ArrayList<>());
    }

    /** The one that all the series are on. There must be one. */
    public ExchangeCalendar calendar() {
        return series.get(0).clock().calendar();
    }

    /**
     * Those that pass a liquidity rule in the training range. The others are skipped here and unknown to the result, so a
     * model neither trains on them nor trades them.
     */
    public SymbolSelection liquid(BarStore bars, @Nullable Liquidity rule, DateRange training) {
        if (rule == null) {
            return this;
        }
        var liquid = new SymbolSelection(new ArrayList<>(), new ArrayList<>());
        for (StoredSeries one : series) {
            rule.fault(bars.loadUnadjusted(one, training), training)
                    .ifPresentOrElse(reason -> skip(one.symbol(), reason), () -> liquid.series.add(one));
        }
        if (liquid.series.isEmpty()) {
            throw Skipped.all("liquidity", "no symbol passes", skipped);
        }
        return liquid;
    }

    /** What either this or a selection made from it has skipped. */
    public List<Skipped> skippedWith(SymbolSelection narrower) {
        return Stream.concat(skipped.stream(), narrower.skipped.stream())
                .distinct()
                .toList();
    }

    public void skip(String symbol, String reason) {
        skipped.add(new Skipped(symbol, reason));
    }

    public List<String> usedSymbols() {
        return series.stream().map(StoredSeries::symbol).toList();
    }

    /** Those that are used, and those that are skipped. */
    public List<String> allSymbols() {
        return Stream.concat(
                        series.stream().map(StoredSeries::symbol),
                        skipped.stream().map(Skipped::symbol))
                .distinct()
                .sorted()
                .toList();
    }

    public boolean anyGenerated() {
        return series.stream().anyMatch(StoredSeries::generated);
    }

    private SymbolSelection whole() {
        InvalidInputException.require(skipped.isEmpty(), "symbols", Text.some(skipped));
        return this;
    }

    private static SymbolSelection select(
            BarStore bars, Interval interval, Collection<String> symbols, @Nullable ExchangeCalendar calendar) {
        Map<String, StoredSeries> stored = bars.at(interval);
        var selection = new SymbolSelection(new ArrayList<>(), new ArrayList<>());
        for (String symbol : symbols) {
            StoredSeries series = stored.get(symbol);
            if (Symbols.isIndex(symbol)) {
                selection.skip(symbol, "is an index, which cannot be traded");
            } else if (series == null) {
                selection.skip(symbol, "has no " + interval.label() + " bars stored");
            } else if (calendar != null && !isOn(series, calendar)) {
                selection.skip(
                        symbol, "is on the calendar " + series.clock().calendar() + ", and the model on " + calendar);
            } else {
                selection.series.add(series);
            }
        }
        if (selection.series.isEmpty()) {
            throw Skipped.all("symbols", "none can be used", selection.skipped);
        }
        return selection;
    }

    /** Times of day, weeks and years mean something else on each calendar, so no model or backtest mixes two. */
    private static void requireOneCalendar(List<StoredSeries> series) {
        Map<String, List<String>> byCalendar = series.stream()
                .collect(Collectors.groupingBy(
                        StoredSeries::calendar,
                        TreeMap::new,
                        Collectors.mapping(StoredSeries::symbol, Collectors.toList())));
        if (byCalendar.size() > 1) {
            throw new InvalidInputException(
                    "symbols",
                    byCalendar.entrySet().stream()
                            .map(group -> group.getKey() + " has " + Text.some(group.getValue()))
                            .collect(Collectors.joining("; ", "must all be on one calendar, but ", "")));
        }
    }

    private static boolean isOn(StoredSeries series, ExchangeCalendar calendar) {
        return series.clock().calendar().isSameMarket(calendar);
    }

    private static List<StoredSeries> preferring(List<StoredSeries> all, Predicate<StoredSeries> preferred) {
        return all.stream().anyMatch(preferred) ? all.stream().filter(preferred).toList() : all;
    }
}
