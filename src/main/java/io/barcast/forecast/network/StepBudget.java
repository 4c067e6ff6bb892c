package io.barcast.forecast.network;

import io.barcast.forecast.Hyperparameters;

/**
 * How many steps a run takes. With {@code maxSeconds}, the number is estimated from the speed so far, so that the learning
 * rate has still come down when the time is up.
 *
 * @param planned the steps that the epochs and {@code maxSteps} allow
 */
record StepBudget(Hyperparameters settings, int planned, int validationWindows) {
    /** Learning from a window costs about this many forward passes. */
    static final int STEP_COST = 3;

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
