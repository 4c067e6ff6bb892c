package io.barcast.forecast;

import static io.barcast.support.InvalidInputException.require;
import static io.barcast.support.InvalidInputException.requireBetween;

import io.barcast.support.Labelled;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** How far each step of AdamW moves the weights. */
public record OptimizerSettings(
        LearningSchedule schedule,
        @Schema(description = "The peak rate.") double learningRate,
        @Schema(description = "The rate at the last step.") double finalLearningRate,

        @Schema(description = "Shrinks to a tenth of a short run.")
        int warmupSteps,

        @Schema(description = "AdamW's decay.") double weightDecay,

        @Schema(description = "The largest global gradient norm.")
        double clipNorm) {

    /** How the learning rate rises to its peak. Both then fall along a cosine. */
    public enum LearningSchedule implements Labelled {
        /** Rises along a cosine from a 25th of the peak, as PyTorch's OneCycleLR does. */
        ONE_CYCLE,
        /** Rises in a straight line. */
        COSINE
    }

    public OptimizerSettings {
        require(learningRate > 0 && learningRate <= 1000, "learningRate", "must be above 0 and at most 1000");
        requireBetween("finalLearningRate", finalLearningRate, 0, 1000);
        requireBetween("warmupSteps", warmupSteps, 0, 1e9);
        requireBetween("weightDecay", weightDecay, 0, 10);
        require(clipNorm > 0 && Double.isFinite(clipNorm), "clipNorm", "must be above 0");
    }

    /** The learning rate for a step, counted from 0, of a run of {@code steps}. */
    public double rate(int step, int steps) {
        int warmUp = Math.min(warmupSteps, steps / 10);
        if (step >= warmUp) {
            int top = Math.max(warmUp - 1, 0);
            double share = (double) (step - top) / Math.max(steps - 1 - top, 1);
            return cosine(learningRate, Math.min(finalLearningRate, learningRate), share);
        }
        if (schedule == LearningSchedule.COSINE || warmUp == 1) {
            return learningRate * (step + 1) / warmUp;
        }
        return cosine(learningRate / 25, learningRate, (double) step / (warmUp - 1));
    }

    private static double cosine(double from, double to, double share) {
        return to + (from - to) * (1 + Math.cos(Math.PI * share)) / 2;
    }
}
