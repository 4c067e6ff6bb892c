package io.barcast.training;

import io.barcast.bars.BarStore;
import io.barcast.bars.ReferenceSeries;
import io.barcast.bars.StoredSeries;
import io.barcast.feature.Features;
import io.barcast.forecast.Covariate;
import io.barcast.forecast.Fingerprint;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Scorer;
import io.barcast.forecast.Series;
import io.barcast.forecast.Span;
import io.barcast.forecast.model.ModelCard;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** The bars that one model reads to forecast over some dates. */
public final class ModelInputs {
    private final BarStore store;
    private final ModelCard card;
    private final DateRange range;
    private final List<Covariate> covariates;
    private final String covariateData;

    public ModelInputs(BarStore store, ModelCard card, DateRange range, boolean tonight) {
        this.store = store;
        this.card = card;
        this.range = range;
        List<Bars> others =
                new ReferenceSeries(store, card.calendar()).covariates(card.settings(), range.to(), tonight);
        var fingerprint = new Fingerprint();
        others.forEach(fingerprint::add);
        covariates = others.stream().map(Covariate::of).toList();
        covariateData = fingerprint.finish();
    }

    /** Real bars, with the history behind them. The model reads them through {@link #cleaned}. */
    public Bars load(StoredSeries stored) {
        return store.loadFor(stored, range, card.settings(), card.recipe().scalesBySymbol(card.preset()));
    }

    public Bars cleaned(Bars real) {
        return card.settings().dataset().apply(real);
    }

    public String fingerprint(Bars real) {
        return new Fingerprint().add(real).add(covariateData).finish();
    }

    /** Why nothing can be forecast from these cleaned bars, if that is so. */
    public Optional<String> fault(Bars bars) {
        int needed = card.settings().leastHistory();
        return bars.size() < needed
                ? Optional.of("is too short: it has " + bars.size() + " bars, and a forecast needs " + needed)
                : Optional.empty();
    }

    public Series series(Bars cleaned) {
        return card.series(cleaned, covariates);
    }

    /** The windows in the range whose outcome is in it too. */
    public Span scorable(Series series, Bars cleaned) {
        return Span.of(
                series, cleaned, range.from(), range.to(), card.settings().horizon());
    }

    /** What the preset's paper would z-score this symbol's closes by. */
    public OptionalDouble deviation(StoredSeries stored) {
        return card.preset().paperScalesBySymbol()
                ? Scorer.deviation(store.load(stored, card.splits().train()))
                : OptionalDouble.empty();
    }

    /** What a model skips, or reads in doubt, in the bars of these series and of its covariates that are behind some dates. */
    public static List<String> healthNotes(BarStore store, ModelCard card, List<StoredSeries> series, DateRange dates) {
        Hyperparameters settings = card.settings();
        List<StoredSeries> read = new ArrayList<>(series);
        settings.covariates()
                .forEach(symbol ->
                        read.add(new ReferenceSeries(store).find("overrides.covariates", symbol, settings.interval())));
        return store.health().notes(read, dates, settings.leastHistory() + Features.SETTLING_BARS);
    }

    /** The bars in which a model's signals are traded: those of its hours that have closed within the range. */
    public static Bars traded(BarStore store, StoredSeries series, DateRange range, Hyperparameters settings) {
        Bars stored = store.load(series, range);
        Bars bars = settings.regularHours() ? stored.regularHours() : stored;
        return bars.slice(0, bars.countClosedBy(range.to()));
    }
}
