package io.barcast.forecast;

/**
 * Windows as the loss needs them. A window's error is {@code residual - spread * output}.
 *
 * @param inputs (window, channel, bar)
 * @param residuals (window, step, quantile)
 * @param spreads (window, step)
 */
public record Batch(int size, float[] inputs, float[] residuals, float[] spreads) {}
