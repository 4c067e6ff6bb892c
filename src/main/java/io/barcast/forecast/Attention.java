package io.barcast.forecast;

import java.util.List;

/**
 * Where a network looks, as means over heads and validation windows. Each row adds up to 1. Attention shows what the
 * network reads, which does not prove that it matters.
 *
 * @param channels their names, covariates last
 * @param patchBars the bars in each patch
 * @param byPatch for each layer, what the newest patch gives to each patch, oldest first
 * @param byChannel for each layer, what the newest patch's channels give to each channel
 */
public record Attention(
        int windows, List<String> channels, int patchBars, List<double[]> byPatch, List<double[]> byChannel) {}
