package io.barcast.strategy;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.barcast.backtest.Prediction;
import io.barcast.backtest.TradingRules;
import io.barcast.bars.BarStore;
import io.barcast.bars.Skipped;
import io.barcast.bars.StoredSeries;
import io.barcast.bars.SymbolSelection;
import io.barcast.forecast.Forecasts;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Scorecard;
import io.barcast.forecast.model.ModelCard;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.training.ModelInputs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Calls from the median forecasts of a model's versions, each in its term. It also scores them. */
final class ModelPredictions implements PredictionSource {
    private final BarStore store;
    private final DateRange range;
    private final ModelCard card;
    private final SymbolSelection selection;
    private final Scorecard scorecard;
    private final Map<String, List<Supplier<List<Prediction>>>> calls = new HashMap<>();
    private int lookBack;
    private boolean generated;

    /** Forecasts those of the backtest's symbols that are {@code wanted}. */
    ModelPredictions(Stores stores, BacktestPlan plan, JobForecasts forecasts, Predicate<String> wanted) {
        store = stores.bars();
        range = plan.range();
        List<VersionTimeline.Served> terms = new VersionTimeline(stores).served(plan);
        card = terms.get(terms.size() - 1).model().card();
        scorecard = new Scorecard(card.settings().quantiles());
        TradingRules strategy = plan.rules();

        SymbolSelection all = VersionTimeline.selection(store, terms, plan.symbols());
        Map<String, Skipped> skipped = new TreeMap<>();
        for (VersionTimeline.Served term : terms) {
            ModelCard own = term.model().card();
            Set<String> known = Set.copyOf(requireNonNullElse(plan.symbols(), own.symbols()));
            lookBack = Math.max(lookBack, own.settings().context());
            generated |= own.generated();
            forecasts
                    .make(
                            new ForecastRun.Request(
                                    term.model(), term.range(), strategy.signalStride(), /* adviser= */ false),
                            all.series().stream()
                                    .filter(series -> wanted.test(series.symbol()) && known.contains(series.symbol()))
                                    .toList(),
                            all.series().size(),
                            (run, bars) -> add(run, bars, strategy.withThreshold(term.threshold())))
                    .forEach(one -> skipped.put(one.symbol(), one));
        }
        skipped.keySet().removeAll(calls.keySet());
        all.skipped().addAll(skipped.values());
        selection = new SymbolSelection(
                all.series().stream()
                        .filter(series -> calls.containsKey(series.symbol()))
                        .toList(),
                all.skipped());
    }

    private void add(ForecastRun run, Bars bars, TradingRules strategy) {
        Hyperparameters settings = run.request().model().card().settings();
        Forecasts made = run.forecasts();
        calls.computeIfAbsent(made.symbol(), unused -> new ArrayList<>())
                .add(() -> Prediction.of(made, settings, strategy));
        scorecard.add(made.symbol(), requireNonNull(run.scores()));
        for (int i = 0; i < made.size(); i++) {
            int anchor = bars.indexOf(made.time()[i]);
            if (anchor + settings.horizon() < bars.size()) {
                scorecard.rank(
                        made.time()[i],
                        made.outcome(i, settings.lastMedian()),
                        settings.target().outcome(bar -> bars.close()[bar], anchor, settings.horizon()));
            }
        }
    }

    @Override
    public SymbolSelection selection() {
        return selection;
    }

    @Override
    public Bars bars(StoredSeries series) {
        return ModelInputs.traded(store, series, range, card.settings());
    }

    @Override
    public List<Prediction> calls(Bars bars) {
        return requireNonNull(calls.get(bars.symbol())).stream()
                .flatMap(term -> term.get().stream())
                .toList();
    }

    @Override
    public int lookBack() {
        return lookBack;
    }

    /** The last version's. */
    ModelCard card() {
        return card;
    }

    Scorecard scorecard() {
        return scorecard;
    }

    boolean generated() {
        return generated;
    }
}
