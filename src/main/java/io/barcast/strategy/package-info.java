/** The forecast and backtest jobs, their stored forecasts and trades, and the live record. */
@NullMarked
package io.barcast.strategy;

import org.jspecify.annotations.NullMarked;
