package io.barcast.forecast;

import static io.barcast.support.InvalidInputException.requireBetween;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Which windows a training run learns from, and when it stops. */
public record TrainingSettings(
        @Schema(description = "Bars between an epoch's windows.")
        int stride,

        @Schema(description = "Windows in an optimizer step.")
        int batch,

        @JsonUnwrapped OptimizerSettings optimizer,

        @Schema(description = "The most passes over the training windows.")
        int epochs,

        @Schema(description = "Epochs without gain before stopping.")
        int patience,

        @Schema(description = "Ends the run, and its schedule, sooner.") @Nullable
        Integer maxSteps,

        @Schema(description = "A time budget, to which the run and its schedule shrink.") @Nullable
        Integer maxSeconds,

        @Schema(description = "Training bars that a symbol needs.")
        int minBars,

        @Schema(description = "The most windows in a validation pass.")
        int validationWindows) {

    public TrainingSettings {
        requireBetween("stride", stride, 1, 100_000);
        requireBetween("batch", batch, 1, 8192);
        requireBetween("epochs", epochs, 1, 100_000);
        requireBetween("patience", patience, 1, 100_000);
        requireBetween("maxSteps", maxSteps, 1, 1e9);
        requireBetween("maxSeconds", maxSeconds, 1, 1e8);
        requireBetween("minBars", minBars, 0, 1e9);
        requireBetween("validationWindows", validationWindows, 1, 1e7);
    }
}
