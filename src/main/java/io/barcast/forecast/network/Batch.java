package io.barcast.forecast.network;

/**
 * Windows as the loss needs them. A window's error is {@code residual - spread * output}.
 *
 * @param inputs (window, channel, bar)
 * @param residuals (window, step, quantile)
 * @param spreads (window, step)
 */
record Batch(int size, float[] inputs, float[] residuals, float[] spreads) {}
