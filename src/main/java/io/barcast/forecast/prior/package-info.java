/** The prior: seasonal quantiles, widened or narrowed by a regression on recent moves. */
@NullMarked
package io.barcast.forecast.prior;

import org.jspecify.annotations.NullMarked;
