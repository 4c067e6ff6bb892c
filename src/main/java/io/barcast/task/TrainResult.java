package io.barcast.task;

import io.barcast.model.Hyperparameters;
import io.barcast.model.LearningCurve;
import io.barcast.model.Scores;
import io.barcast.tensor.Compute;
import java.util.List;

/**
 * What a training job made.
 *
 * @param model the new version, as {@code name@version}
 * @param trainingWindows in one epoch
 * @param validation the kept weights' scores on the validation windows
 * @param threshold the size of median move that makes a signal
 */
public record TrainResult(
        String model,
        int parameters,
        Compute compute,
        int symbols,
        List<Skipped> skipped,
        int trainingWindows,
        int steps,
        int bestStep,
        boolean stoppedEarly,
        double windowsPerSecond,
        Scores validation,
        double threshold,
        List<LearningCurve.Point> curve,
        Hyperparameters settings,
        boolean generated) {}
