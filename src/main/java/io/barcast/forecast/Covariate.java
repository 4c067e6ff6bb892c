package io.barcast.forecast;

import io.barcast.market.Bars;
import io.barcast.market.Timeline;
import io.barcast.support.InvalidInputException;

/** Another symbol's closes, as a channel beside a symbol's own. */
public record Covariate(String symbol, Timeline closes) {
    public static Covariate of(Bars bars) {
        return new Covariate(bars.symbol(), Timeline.of(bars, bars.close()));
    }

    /** The latest close known when each of these bars closes. It is NaN until the covariate's own bars start. */
    float[] alongside(Bars bars) {
        float[] aligned = new float[bars.size()];
        for (int i = 0; i < aligned.length; i++) {
            aligned[i] = (float) closes.at(bars.clock().closes(bars.time()[i]));
            if (i > 0 && Float.isNaN(aligned[i]) && !Float.isNaN(aligned[i - 1])) {
                throw new InvalidInputException("the covariate " + symbol + " has no bar in the days up to "
                        + bars.date(i) + "; ingest its bars");
            }
        }
        return aligned;
    }
}
