package io.barcast.forecast;

import io.barcast.support.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is fitted before the network is trained. Everything is estimated on the training range; validation only
 * chooses between candidates.
 *
 * @param data with its series measured and scaled as the model will see them
 * @param prior null for the paper recipe
 */
public record Fit(
        TrainingSet data, Baselines baselines, @Nullable Prior prior) {
    private static final List<Double> HALF_LIVES = List.of(5.0, 10.0, 20.0, 40.0, 80.0);
    private static final int CHOOSING_WINDOWS = 50_000;

    public static Fit of(TrainingSet data, Recipe recipe, long seed) {
        Hyperparameters settings = data.settings();
        Fit plain = settings.target() == Target.CLOSE
                ? withBaseline(data, null)
                : best(
                        HALF_LIVES.stream()
                                .map(halfLife -> withBaseline(
                                        data.map(series -> series.measuredAgainstVolatility(halfLife)), halfLife)),
                        seed);
        if (recipe == Recipe.PAPER) {
            return new Fit(plain.data, plain.baselines, null);
        }
        if (!settings.learnedScale()) {
            return plain;
        }
        // An intraday median is only remembered overnight drift. A daily or weekly one may hold, so validation decides.
        boolean keepsMedian =
                settings.target() == Target.VOLATILITY || !settings.interval().isIntraday();
        LearnedScale scale =
                LearnedScale.fit(plain.data.training(), plain.baselines, settings, Seeds.stream(seed, "scale"));
        TrainingSet scaled = plain.data.map(series -> scale.applyTo(series, settings));
        Baselines shape = Baselines.fit(scaled.training(), settings, plain.baselines.halfLife());
        List<Fit> candidates = new ArrayList<>(List.of(
                plain,
                new Fit(
                        scaled,
                        plain.baselines,
                        new Prior(Prior.plain(shape, settings).shape(), scale))));
        if (keepsMedian) {
            candidates.add(new Fit(plain.data, plain.baselines, new Prior(plain.baselines, null)));
            candidates.add(new Fit(scaled, plain.baselines, new Prior(shape, scale)));
        }
        return best(candidates.stream(), seed);
    }

    public Encoder encoder() {
        return new Encoder(data.settings(), prior);
    }

    private static Fit withBaseline(TrainingSet data, @Nullable Double halfLife) {
        Baselines baselines = Baselines.fit(data.training(), data.settings(), halfLife);
        return new Fit(data, baselines, Prior.plain(baselines, data.settings()));
    }

    private static Fit best(Stream<Fit> candidates, long seed) {
        return candidates
                .map(fit -> Map.entry(fit, fit.untrainedLoss(seed)))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    private double untrainedLoss(long seed) {
        Windows windows = Windows.sample(data.validation(), CHOOSING_WINDOWS, Seeds.stream(seed, "choosing"));
        return encoder()
                .loss(windows, new float[windows.size() * data.settings().outputs()]);
    }
}
