/** What jobs read and publish: bars, model versions, forecasts and backtests. */
@NullMarked
package io.barcast.store;

import org.jspecify.annotations.NullMarked;
