package io.barcast.backtest;

import io.barcast.forecast.Forecasts;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Target;
import io.barcast.market.BarClock;
import io.barcast.market.DateRange;
import io.barcast.market.Timeline;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What other models say about one symbol.
 *
 * @param votes each ensemble member's median
 * @param volatility the volatility model's median; null if there is no such gate
 */
public record Advice(List<Timeline> votes, @Nullable Timeline volatility) {
    public static final Advice NONE = new Advice(List.of(), null);

    /** A model's last-step medians. Each is known when its bar closes, and expires when its target's bar does. */
    public static Timeline medians(Forecasts forecasts, Hyperparameters settings, BarClock clock) {
        long[] time = forecasts.time();
        long[] known = Arrays.stream(time).map(clock::closes).toArray();
        long[] expires = new long[time.length];
        double[] medians = new double[time.length];
        if (time.length > 0) {
            LocalDate beyond = clock.dateOf(time[time.length - 1]).plusWeeks(clock.sessionsIn(settings.horizon()) + 2L);
            long[] stamps =
                    clock.stamps(new DateRange(clock.dateOf(time[0]), beyond)).toArray();
            for (int i = 0, next = 0; i < time.length; i++) {
                while (stamps[next] <= time[i]) {
                    next++;
                }
                expires[i] = clock.closes(stamps[next + settings.horizon() - 1]);
                double outcome = forecasts.outcome(i, settings.lastMedian());
                medians[i] = settings.target() == Target.CLOSE ? outcome : Math.exp(outcome);
            }
        }
        return new Timeline(known, expires, medians);
    }

    /** Each member's direction at a moment: 1, -1, or 0 if it has none. */
    int[] directions(long moment) {
        return votes.stream()
                .mapToInt(vote -> (int) Math.signum(vote.at(moment)))
                .toArray();
    }
}
