package io.barcast.forecast;

import io.barcast.support.Labelled;

/** How the learning rate rises to its peak. Both then fall along a cosine. */
public enum LearningSchedule implements Labelled {
    /** Rises along a cosine from a 25th of the peak, as PyTorch's OneCycleLR does. */
    ONE_CYCLE,
    /** Rises in a straight line. */
    COSINE;

    /** The rate for a step, counted from 0, of a run of {@code steps}. */
    public double rate(Hyperparameters settings, int step, int steps) {
        double peak = settings.learningRate();
        int warmUp = Math.min(settings.warmupSteps(), steps / 10);
        if (step >= warmUp) {
            int top = Math.max(warmUp - 1, 0);
            double share = (double) (step - top) / Math.max(steps - 1 - top, 1);
            return cosine(peak, Math.min(settings.finalLearningRate(), peak), share);
        }
        if (this == COSINE || warmUp == 1) {
            return peak * (step + 1) / warmUp;
        }
        return cosine(peak / 25, peak, (double) step / (warmUp - 1));
    }

    private static double cosine(double from, double to, double share) {
        return to + (from - to) * (1 + Math.cos(Math.PI * share)) / 2;
    }
}
