package io.barcast.forecast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a training run went. Losses are in the recipe's own unit.
 *
 * @param bestStep the step whose weights were kept; 0 means that training never beat the untrained state
 * @param windowsPerSecond over whole training steps, with their data and optimizer work, but without validation
 */
public record LearningCurve(
        List<Point> points, int steps, int bestStep, boolean stoppedEarly, double windowsPerSecond) {

    /** One validation pass. {@code trainLoss} is the mean since the last one, and null before the first step. */
    public record Point(int step, @Nullable Double trainLoss, double validationLoss) {}
}
