package io.barcast.forecast;

import io.barcast.feature.Features;
import io.barcast.market.Bars;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Collects the training and validation windows of symbols, one symbol at a time. */
public final class TrainingSet {
    private final Hyperparameters settings;
    private final Splits splits;
    private final boolean scalesBySymbol;
    private final List<Covariate> covariates;
    private final List<Span> training = new ArrayList<>();
    private final List<Span> validation = new ArrayList<>();
    private final Map<String, SymbolScale> scales = new TreeMap<>();

    public TrainingSet(Hyperparameters settings, Splits splits, boolean scalesBySymbol, List<Covariate> covariates) {
        this.settings = settings;
        this.splits = splits;
        this.scalesBySymbol = scalesBySymbol;
        this.covariates = covariates;
    }

    /** Adds a symbol, or says why it is left out. */
    public Optional<String> add(Bars stored) {
        Bars bars = settings.dataset().apply(stored);
        int from = bars.countBefore(bars.clock().startOf(splits.train().from()));
        int to = bars.countClosedBy(splits.train().to());
        if (to - from < settings.training().minBars()) {
            return Optional.of("is too short: it has " + (to - from) + " bars in the training range, and needs "
                    + settings.training().minBars());
        }
        int firstWarm = Math.max(from, settings.features().warmUp());
        var features = new Features(bars, settings.features());
        SymbolScale scale = scalesBySymbol && firstWarm < to
                ? SymbolScale.fit(bars, features, settings.features(), firstWarm, to)
                : null;
        var series = new Series(
                bars, features, settings, scale == null ? List.of() : scale.appliedTo(bars, features), covariates);
        Span span = Span.of(
                series,
                bars,
                splits.train().from(),
                splits.lastTrainingTarget(bars.clock().calendar()),
                settings.horizon());
        if (span.size() == 0) {
            return Optional.of("is too short: no whole window and its target lie in the training range");
        }
        if (scale != null) {
            scales.put(bars.symbol(), scale);
        }
        training.add(span);
        validation.add(Span.of(
                series,
                bars,
                splits.validation().from(),
                splits.lastValidationTarget(bars.clock().calendar()),
                settings.horizon()));
        return Optional.empty();
    }

    /** The same windows, with each series changed. */
    public TrainingSet map(UnaryOperator<Series> change) {
        var changed = new TrainingSet(settings, splits, scalesBySymbol, covariates);
        changed.scales.putAll(scales);
        List<Series> all =
                training.parallelStream().map(Span::series).map(change).toList();
        for (int i = 0; i < all.size(); i++) {
            changed.training.add(training.get(i).in(all.get(i)));
            changed.validation.add(validation.get(i).in(all.get(i)));
        }
        return changed;
    }

    /** The number of training windows in an epoch. */
    public int epochSize() {
        return Windows.epochSize(training, settings.training().stride());
    }

    public Hyperparameters settings() {
        return settings;
    }

    public List<Span> training() {
        return training;
    }

    public List<Span> validation() {
        return validation;
    }

    public Map<String, SymbolScale> scales() {
        return scales;
    }
}
