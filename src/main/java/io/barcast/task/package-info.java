/** One class for each kind of job, joining bars, models, the network and backtests. */
@NullMarked
package io.barcast.task;

import org.jspecify.annotations.NullMarked;
