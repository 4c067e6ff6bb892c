/** Signals, bracket fills, accounting, the no-skill control and the verdict. */
@NullMarked
package io.barcast.backtest;

import org.jspecify.annotations.NullMarked;
