package io.barcast.forecast.network;

import io.barcast.forecast.Hyperparameters;

/**
 * How many steps a run takes. Under a time budget that follows from its speed so far, so the learning rate still comes
 * down by the end.
 *
 * @param planned the steps that the epochs and {@code maxSteps} allow
 */
record RunLength(Hyperparameters settings, int planned, int validationWindows) {
    /** Learning from a window costs about this many forward passes. */
    private static final double STEP_COST = 3;

    /** At least {@code taken}, and at least 1. */
    int steps(int taken, long trainingNanos, long validationNanos) {
        Integer seconds = settings.training().maxSeconds();
        if (seconds == null || taken == 0) {
            return planned;
        }
        double budget = 1e9 * seconds;
        double perStep = (double) trainingNanos / taken;
        double lastValidation =
                Math.min(perStep * validationWindows / settings.training().batch() / STEP_COST, budget / 2);
        double left = budget - trainingNanos - validationNanos - lastValidation;
        double perStepWithValidation = (double) (trainingNanos + validationNanos) / taken;
        return (int) Math.min(planned, taken + Math.max(left, 0) / perStepWithValidation);
    }
}
