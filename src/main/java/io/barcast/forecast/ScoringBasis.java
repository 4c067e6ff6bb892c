package io.barcast.forecast;

import com.fasterxml.jackson.annotation.JsonIgnore;

/**
 * What one forecast is scored against, all of it known when the forecast is made.
 *
 * @param level the scoring unit, or for volatility the window's own volatility
 * @param slot the time of day, which picks the seasonal baseline
 */
public record ScoringBasis(double level, int slot) {
    /** Whether the window never moved, so that nothing can be measured against it. */
    @JsonIgnore
    public boolean isFlat() {
        return level <= Series.FLAT_UNIT;
    }
}
