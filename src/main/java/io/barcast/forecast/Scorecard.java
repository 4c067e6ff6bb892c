package io.barcast.forecast;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A model's scores, for each symbol and over all of them. */
public final class Scorecard {
    private final List<Double> quantiles;
    private final SortedMap<String, ScoreTotals> totals = new TreeMap<>();
    private final RankCorrelation ranks = new RankCorrelation();

    public Scorecard(List<Double> quantiles) {
        this.quantiles = quantiles;
    }

    /** Scores windows of any symbols. {@code deviations} holds what {@link Scorer#deviation} gave for some of them. */
    public static Scorecard of(
            Scorer scorer, Windows windows, float[] forecasts, Map<String, OptionalDouble> deviations) {
        Hyperparameters settings = scorer.settings();
        var card = new Scorecard(settings.quantiles());
        for (int w = 0; w < windows.size(); w++) {
            Series series = windows.series()[w];
            int anchor = windows.anchors()[w];
            card.add(
                    series.symbol(),
                    scorer.score(
                            series,
                            anchor,
                            forecasts,
                            w,
                            deviations.getOrDefault(series.symbol(), OptionalDouble.empty())));
            card.rank(
                    series.time(anchor),
                    forecasts[w * settings.outputs() + settings.lastMedian()],
                    series.outcome(anchor, settings.horizon()));
        }
        return card;
    }

    public void add(String symbol, ScoreTotals more) {
        totals.merge(symbol, more, ScoreTotals::plus);
    }

    /** Enters one symbol's median and outcome in the ranking of the bar with this stamp. */
    public void rank(long time, double median, double outcome) {
        ranks.add(time, median, outcome);
    }

    /** Null if nothing was scored. */
    public @Nullable Scores scores() {
        return sum(unused -> true).scores(quantiles, ranks.mean());
    }

    public @Nullable Scores scoresOf(Collection<String> symbols) {
        return sum(Set.copyOf(symbols)::contains).scores(quantiles, null);
    }

    public SortedMap<String, Scores> bySymbol() {
        SortedMap<String, Scores> scores = new TreeMap<>();
        totals.forEach((symbol, own) ->
                Optional.ofNullable(own.scores(quantiles, null)).ifPresent(found -> scores.put(symbol, found)));
        return scores;
    }

    private ScoreTotals sum(Predicate<String> symbols) {
        return totals.entrySet().stream()
                .filter(entry -> symbols.test(entry.getKey()))
                .map(Map.Entry::getValue)
                .reduce(ScoreTotals.none(quantiles.size()), ScoreTotals::plus);
    }
}
