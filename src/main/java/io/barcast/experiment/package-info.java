/** Sweeps and walk-forward tests, which run as groups of train and backtest jobs. */
@NullMarked
package io.barcast.experiment;

import org.jspecify.annotations.NullMarked;
