package io.barcast.training;

import io.barcast.bars.BarStore;
import io.barcast.bars.StoredSeries;
import io.barcast.bars.SymbolSelection;
import io.barcast.forecast.Forecaster;
import io.barcast.forecast.Scorer;
import io.barcast.forecast.Series;
import io.barcast.forecast.Windows;
import io.barcast.forecast.model.ModelCard;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.queue.JobContext;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Seeds;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Scores a new model and a stored version on the same windows, from dates that neither has seen. */
record ChampionChallenger(BarStore bars, ModelStore models, JobContext context) {
    private static final int LEAST_WINDOWS_A_SYMBOL = 50;

    /**
     * Both are measured by the challenger's outcomes and scoring unit, on about {@code wanted} windows.
     *
     * @param dates null for all that follow what they have seen
     */
    Promotion.Contest compare(
            ModelCard challenger, Forecaster fitted, String champion, @Nullable DateRange dates, int wanted) {
        ModelVersion incumbent = models.find(champion);
        ModelCard championCard = incumbent.card();
        if (!challenger.settings().forecastsLike(championCard.settings())) {
            throw new InvalidInputException("they forecast different bars, horizons or quantiles");
        }
        List<StoredSeries> symbols =
                SymbolSelection.forModels(bars, List.of(challenger), null).series();
        LocalDate seen = Collections.max(List.of(challenger.seenUntil(), championCard.seenUntil()));
        LocalDate from = dates != null && dates.from().isAfter(seen) ? dates.from() : seen.plusDays(1);
        LocalDate to =
                dates != null ? dates.to() : StoredSeries.usualSpan(symbols).to();
        var none = new InvalidInputException(
                "no window and its target lie after " + seen + ", up to which one of them has seen the bars");
        if (from.isAfter(to)) {
            throw none;
        }
        var range = new DateRange(from, to);
        var newInputs = new ModelInputs(bars, challenger, range, /* tonight= */ false);
        var oldInputs = new ModelInputs(bars, championCard, range, /* tonight= */ false);
        List<Windows> newWindows = new ArrayList<>();
        List<Windows> oldWindows = new ArrayList<>();
        for (StoredSeries stored : symbols) {
            context.progress().report("loading bars to compare on", newWindows.size(), symbols.size());
            Bars newBars = newInputs.cleaned(newInputs.load(stored));
            Bars oldBars = oldInputs.cleaned(oldInputs.load(stored));
            if (newInputs.fault(newBars).isEmpty() && oldInputs.fault(oldBars).isEmpty()) {
                Series series = newInputs.series(newBars);
                Series other = oldInputs.series(oldBars);
                IntUnaryOperator counterpart = anchor -> oldBars.indexOf(series.time(anchor));
                int first = other.firstAnchor();
                int most = Math.max(wanted / symbols.size(), LEAST_WINDOWS_A_SYMBOL);
                int[] anchors = Arrays.stream(Windows.sample(
                                        List.of(newInputs.scorable(series, newBars)),
                                        most,
                                        Seeds.stream(challenger.seed(), stored.symbol()))
                                .anchors())
                        .filter(anchor -> counterpart.applyAsInt(anchor) >= first)
                        .toArray();
                newWindows.add(Windows.of(series, anchors));
                oldWindows.add(Windows.of(
                        other, Arrays.stream(anchors).map(counterpart).toArray()));
            }
        }
        Windows windows = Windows.join(newWindows);
        if (windows.size() == 0) {
            throw none;
        }
        var scorer = new Scorer(challenger.settings(), challenger.baselines());
        double loss;
        try (var forecaster = new LoadedModel("the new version", fitted, context)) {
            loss = loss(scorer, windows, forecaster.forecasts(windows, share -> report(share / 2)));
        }
        try (LoadedModel forecaster = LoadedModel.of(models, incumbent, context)) {
            float[] forecasts = forecaster.forecasts(Windows.join(oldWindows), share -> report((1 + share) / 2));
            return new Promotion.Contest(
                    incumbent.ref().toString(), range, windows.size(), loss, loss(scorer, windows, forecasts));
        }
    }

    /** The forecasts may have any number of steps, since only the last is scored. */
    private static double loss(Scorer scorer, Windows windows, float[] forecasts) {
        int outputs = forecasts.length / windows.size();
        return IntStream.range(0, windows.size())
                .mapToDouble(w -> {
                    Series series = windows.series()[w];
                    int anchor = windows.anchors()[w];
                    return scorer.score(
                                    Arrays.copyOfRange(forecasts, w * outputs, (w + 1) * outputs),
                                    series.outcome(anchor, scorer.settings().horizon()),
                                    series.scoringBasis(anchor))
                            .model();
                })
                .average()
                .orElseThrow();
    }

    private void report(double share) {
        context.progress().report("comparing with the promoted version", (long) (1e6 * share), 1_000_000);
    }
}
