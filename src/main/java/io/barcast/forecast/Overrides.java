package io.barcast.forecast;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.barcast.market.Interval;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A job's changes to its preset. {@link Hyperparameters} checks the result. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Overrides(
        @Schema(description = "The bars to train on.") @Nullable
        Interval interval,

        @Schema(description = "Whether to drop intraday bars outside the exchange's hours.") @Nullable
        Boolean regularHours,

        @Schema(description = "Whether the model skips bars without volume.") @Nullable
        Boolean dropZeroVolume,

        @Schema(description = "The longest run of weekdays without a daily bar that is filled forward.") @Nullable
        Integer fillDays,

        @Schema(description = "Whether the model skips days that close early.") @Nullable
        Boolean dropHalfDays,

        @Schema(description = "Input channels: 12 or 24.") @Nullable
        Integer channels,

        @Schema(description = "Other symbols, such as VIX, whose closes become further channels.") @Nullable
        List<String> covariates,

        @Schema(description = "Bars in a window.") @Nullable Integer context,

        @Schema(description = "Bars in a token; divides the context.") @Nullable
        Integer patch,

        @Schema(description = "Size of a token.") @Nullable Integer width,

        @Schema(description = "Transformer blocks.") @Nullable
        Integer layers,

        @Schema(description = "Attention heads; divides the width.") @Nullable
        Integer heads,

        @Nullable AttentionOrder attentionOrder,

        @Schema(description = "Hidden size of the quantile head.") @Nullable
        Integer headWidth,

        @Nullable Double dropout,

        @Schema(description = "What is forecast: the close, or the volatility up to it.") @Nullable
        Target target,

        @Schema(description = "Bars ahead of each forecast step, rising.") @Nullable
        List<Integer> targets,

        @Schema(description = "Rising levels that include 0.5.") @Nullable
        List<Double> quantiles,

        @Schema(description = "Whether the robust recipe fits its starting band to recent moves and ranges.") @Nullable
        Boolean learnedScale,

        @Schema(description = "Bars between an epoch's windows.") @Nullable
        Integer stride,

        @Schema(description = "Windows in an optimizer step.") @Nullable
        Integer batch,

        @Nullable LearningSchedule schedule,
        @Schema(description = "The peak rate.") @Nullable Double learningRate,
        @Nullable Double finalLearningRate,

        @Schema(description = "Shrinks to a tenth of a short run.") @Nullable
        Integer warmupSteps,

        @Nullable Double weightDecay,

        @Schema(description = "The largest global gradient norm.") @Nullable
        Double clipNorm,

        @Nullable Integer epochs,

        @Schema(description = "Epochs without gain before stopping.") @Nullable
        Integer patience,

        @Schema(description = "Ends the run, and its schedule, sooner.") @Nullable
        Integer maxSteps,

        @Schema(description = "A time budget, to which the run and its schedule shrink.") @Nullable
        Integer maxSeconds,

        @Schema(description = "Training bars that a symbol needs.") @Nullable
        Integer minBars,

        @Schema(description = "The most windows in a validation pass.") @Nullable
        Integer validationWindows) {}
