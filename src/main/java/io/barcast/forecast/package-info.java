/** What all forecasters share: settings, windows, baselines, scores, and the interface that they implement. */
@NullMarked
package io.barcast.forecast;

import org.jspecify.annotations.NullMarked;
