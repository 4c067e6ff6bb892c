package io.barcast.training;

import static java.util.Objects.requireNonNullElse;

import io.barcast.bars.Skipped;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.LearningCurve;
import io.barcast.forecast.Scores;
import io.barcast.tensor.Compute;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * What a training job made.
 *
 * @param model the new version, as {@code name@version}
 *
 * @param trainingWindows in one epoch
 * @param validation the kept weights' scores on the validation windows
 * @param threshold the size of median move that makes a signal
 * @param notes the bad bars that were skipped, and the doubtful ones that were read
 */
@Schema(description = "What a training job made.")
public record TrainResult(
        String model,
        Decision promotion,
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
        boolean generated,
        List<String> notes) {

    public TrainResult {
        // The results that earlier releases stored have none.
        notes = requireNonNullElse(notes, List.of());
    }

    /** Whether the version became the one that its name means, and why. */
    public record Decision(boolean promoted, String reason, Promotion.@Nullable Contest contest) {}
}
