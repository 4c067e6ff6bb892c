package io.barcast.market;

import org.jspecify.annotations.Nullable;

/**
 * Some of one symbol's bars, as a file gave them.
 *
 * @param factors from the file's adjusted closes, if it says how its prices are adjusted
 */
public record Delivery(Bars bars, @Nullable Factors factors) {}
