package io.barcast.backtest;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.Interval;
import io.barcast.market.Timeline;
import io.barcast.support.InvalidInputException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Decides which gates block a signal. Backtests and nightly signals both ask here. */
public final class Gates {
    private static final int VOLATILITY_DAYS = 10;

    private final TradingRules rules;
    private final Risk risk;
    private final @Nullable Ensemble ensemble;
    private final @Nullable Timeline vix;
    private final @Nullable Timeline indexVolatility;

    /** {@code daily} gives a symbol's daily bars, from some weeks before the first signal. */
    public Gates(TradingRules strategy, Function<String, Bars> daily) {
        rules = strategy;
        risk = strategy.riskRules();
        ensemble = strategy.ensemble();
        vix = Optional.ofNullable(risk.vix())
                .map(daily)
                .map(bars -> Timeline.of(bars, bars.close()))
                .orElse(null);
        indexVolatility = Optional.ofNullable(risk.index())
                .map(daily)
                .map(bars -> Timeline.of(bars, volatilities(bars.close())))
                .orElse(null);
    }

    TradingRules rules() {
        return rules;
    }

    /** The same prediction, declined if it is a signal that a gate blocks. */
    public Prediction judge(Prediction prediction, BarClock clock, Advice advice) {
        return prediction.signals()
                        && !blocking(prediction, clock.closes(prediction.time()), advice)
                                .isEmpty()
                ? prediction.declinedFor(NoSignal.GATE)
                : prediction;
    }

    /** The gates that block a call, judged by what is known at a moment: the close of its bar. */
    public Set<Gate> blocking(Prediction call, long moment, Advice advice) {
        Set<Gate> blocking = EnumSet.noneOf(Gate.class);
        if (vix != null && known(vix, moment, "vix", risk.vix()) > requireNonNull(risk.maxVix())) {
            blocking.add(Gate.VIX);
        }
        if (indexVolatility != null
                && known(indexVolatility, moment, "index", risk.index()) > requireNonNull(risk.maxIndexVolatility())) {
            blocking.add(Gate.INDEX_VOLATILITY);
        }
        if (call.spread() > requireNonNullElse(risk.maxSpread(), Double.POSITIVE_INFINITY)) {
            blocking.add(Gate.SPREAD);
        }
        Timeline volatility = advice.volatility();
        // A symbol whose volatility is not forecast yet is not known to be calm.
        if (volatility != null && !(volatility.at(moment) <= requireNonNull(risk.maxVolatility()))) {
            blocking.add(Gate.VOLATILITY);
        }
        if (!carried(call, advice.directions(moment), -1)) {
            blocking.add(Gate.ENSEMBLE);
        }
        return blocking;
    }

    /** Whether the vote is won, with one member left out unless {@code leftOut} is negative. */
    boolean carried(Prediction call, int[] directions, int leftOut) {
        if (ensemble == null) {
            return true;
        }
        int agreeing = 0;
        for (int member = 0; member < directions.length; member++) {
            agreeing += member != leftOut && directions[member] * call.move() > 0 ? 1 : 0;
        }
        return ensemble.carries(agreeing, directions.length - (leftOut < 0 ? 0 : 1));
    }

    private static double known(Timeline series, long moment, String field, @Nullable String symbol) {
        double value = series.at(moment);
        if (Double.isNaN(value)) {
            throw new InvalidInputException(
                    "rules.risk." + field,
                    symbol + " has too few daily bars in the days up to " + Interval.MINUTE.format(moment)
                            + "; ingest them");
        }
        return value;
    }

    /** The sample standard deviation of the last daily returns; NaN until there are enough. */
    private static double[] volatilities(double[] close) {
        double[] volatilities = new double[close.length];
        Arrays.fill(volatilities, Double.NaN);
        for (int day = VOLATILITY_DAYS; day < close.length; day++) {
            double[] returns = IntStream.rangeClosed(day - VOLATILITY_DAYS + 1, day)
                    .mapToDouble(i -> close[i] / close[i - 1] - 1)
                    .toArray();
            volatilities[day] = Math.sqrt(Returns.variance(returns));
        }
        return volatilities;
    }
}
