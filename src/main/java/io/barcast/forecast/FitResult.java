package io.barcast.forecast;

import org.jspecify.annotations.Nullable;

/** A newly fitted forecaster, with its {@code forecasts} of the {@code validation} windows. */
public record FitResult(
        Forecaster forecaster,
        Windows validation,
        float[] forecasts,
        LearningCurve curve,
        @Nullable Attention attention) {}
