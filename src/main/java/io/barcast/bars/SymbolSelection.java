package io.barcast.bars;

import io.barcast.forecast.model.ModelCard;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.market.Liquidity;
import io.barcast.market.Symbols;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The stored series that a job works on, and the symbols that it has had to leave out. */
public record SymbolSelection(List<StoredSeries> series, List<Skipped> skipped) {

    /** For symbols that the user listed: each must be stored and tradable. */
    public static SymbolSelection exactly(BarStore bars, Interval interval, Collection<String> symbols) {
        SymbolSelection selection = available(bars, interval, symbols);
        if (!selection.skipped.isEmpty()) {
            throw new InvalidInputException("symbols", Text.some(selection.skipped));
        }
        return selection;
    }

    /** For symbols from a universe or a model, of which some may be missing. */
    public static SymbolSelection available(BarStore bars, Interval interval, Collection<String> symbols) {
        Map<String, StoredSeries> stored = bars.at(interval);
        var selection = new SymbolSelection(new ArrayList<>(), new ArrayList<>());
        for (String symbol : symbols) {
            StoredSeries series = stored.get(symbol);
            if (Symbols.isIndex(symbol)) {
                selection.skip(symbol, "is an index, which cannot be traded");
            } else if (series == null) {
                selection.skip(symbol, "has no " + interval.label() + " bars stored");
            } else {
                selection.series.add(series);
            }
        }
        if (selection.series.isEmpty()) {
            throw Skipped.all("symbols", "none can be used", selection.skipped);
        }
        return selection;
    }

    /** The symbols that a spec lists, or else all the versions' own. */
    public static SymbolSelection forModels(BarStore bars, List<ModelCard> versions, @Nullable List<String> listed) {
        Interval interval = versions.get(0).settings().interval();
        return listed == null
                ? available(
                        bars,
                        interval,
                        versions.stream()
                                .flatMap(card -> card.symbols().stream())
                                .distinct()
                                .sorted()
                                .toList())
                : exactly(bars, interval, listed);
    }

    /** Every stock and fund. Generated series count only where there are no real ones, and resampled ones where none is loaded. */
    public static SymbolSelection everything(BarStore bars, Interval interval) {
        Map<Boolean, List<StoredSeries>> byGenerated = bars.at(interval).values().stream()
                .filter(series -> !Symbols.isIndex(series.symbol()))
                .collect(Collectors.groupingBy(StoredSeries::generated));
        List<StoredSeries> chosen = byGenerated.getOrDefault(false, byGenerated.get(true));
        if (chosen == null) {
            throw new InvalidInputException(
                    "symbols",
                    "too few bars: no " + interval.label() + " bars of a stock or fund are stored; ingest some");
        }
        List<StoredSeries> loaded =
                chosen.stream().filter(series -> !series.resampled()).toList();
        return new SymbolSelection(loaded.isEmpty() ? chosen : loaded, new ArrayList<>());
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
}
