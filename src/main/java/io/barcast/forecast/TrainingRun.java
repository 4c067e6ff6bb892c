package io.barcast.forecast;

import static java.util.Objects.requireNonNull;

import io.barcast.support.InvalidInputException;
import io.barcast.support.Progress;
import io.barcast.support.Seeds;
import io.barcast.tensor.Compute;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a forecaster is fitted on, and how it reports to its job.
 *
 * @param warmStart an earlier version of the same kind to start from
 * @param compute loads libtorch when it is asked
 * @param curve hears every point of the learning curve once, including those restored from a checkpoint
 */
public record TrainingRun(
        TrainingSet data,
        Baselines baselines,
        long seed,
        @Nullable Forecaster warmStart,
        Supplier<Compute> compute,
        Progress progress,
        Consumer<LearningCurve.Point> curve,
        Checkpoints checkpoints) {

    public TrainingRun with(TrainingSet changed) {
        return new TrainingRun(changed, baselines, seed, warmStart, compute, progress, curve, checkpoints);
    }

    /** An even sample of the validation windows, with at most this many and at least one. */
    public Windows validationWindows(long most) {
        int limit = (int) Math.min(most, data.settings().training().validationWindows());
        Windows windows = Windows.sample(data.validation(), limit, Seeds.stream(seed, "validation"));
        InvalidInputException.require(
                windows.size() > 0, "validation", "too few bars: no window and its target lie in this range");
        return windows;
    }

    /** Validates a forecaster that was fitted without steps, so that its learning curve is one point. */
    public FitResult validate(Forecaster forecaster) {
        Windows windows = validationWindows(Long.MAX_VALUE);
        float[] forecasts = forecaster.predict(windows, compute, share -> {});
        Scorecard scorecard = Scorecard.of(new Scorer(data.settings(), baselines), windows, forecasts, Map.of());
        var point = new LearningCurve.Point(
                0, null, requireNonNull(scorecard.scores()).pinball());
        curve.accept(point);
        return new FitResult(forecaster, windows, forecasts, new LearningCurve(List.of(point), 0, 0, false, 0), null);
    }
}
