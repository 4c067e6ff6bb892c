package io.barcast.forecast;

import io.barcast.support.Seeds;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Baselines estimated on the training range, with the data measured as they measure it. */
public record FittedBaselines(TrainingSet data, Baselines baselines) {
    private static final List<Double> HALF_LIVES = List.of(5.0, 10.0, 20.0, 40.0, 80.0);
    private static final int CHOOSING_WINDOWS = 50_000;

    /** A volatility is measured against its own recent mean, and validation chooses the half-life of that mean. */
    public static FittedBaselines of(TrainingSet data, long seed) {
        if (data.settings().target() == Target.CLOSE) {
            return new FittedBaselines(data, Baselines.fit(data, null));
        }
        Stream<FittedBaselines> candidates = HALF_LIVES.stream().map(halfLife -> {
            TrainingSet measured = data.map(series -> series.measuredAgainstVolatility(halfLife));
            return new FittedBaselines(measured, Baselines.fit(measured, halfLife));
        });
        return best(candidates, seed);
    }

    /** The first of the candidates with the lowest validation loss. */
    public static FittedBaselines best(Stream<FittedBaselines> candidates, long seed) {
        return candidates
                .map(candidate -> Map.entry(candidate, candidate.validationLoss(seed)))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    private double validationLoss(long seed) {
        Windows windows = Windows.sample(data.validation(), CHOOSING_WINDOWS, Seeds.stream(seed, "choosing"));
        return ScaledForecast.loss(
                windows, data.settings(), w -> baselines.forecast(windows.series()[w], windows.anchors()[w]));
    }
}
