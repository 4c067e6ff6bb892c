package io.barcast.feature;

import io.barcast.market.Bars;
import java.util.function.IntToDoubleFunction;

/**
 * Technical indicators with TA-Lib's formulas and starting values. Values before an indicator's warm-up ends mean
 * nothing. Where TA-Lib answers 0 for a flat stretch, these give the indicator's neutral value.
 */
final class Indicators {
    /** A spread below this share of the price is rounding noise. */
    private static final double FLAT = 1e-12;

    record Macd(double[] line, double[] signal, double[] histogram) {}

    record Bollinger(double[] percentB, double[] bandwidth) {}

    record Direction(double[] adx, double[] difference) {}

    private Indicators() {}

    /** Wilder's relative strength index, from 0 to 100. Warm at {@code period}. */
    static double[] rsi(double[] close, int period) {
        double[] gain = Rolling.wilder(each(close, 1, i -> Math.max(close[i] - close[i - 1], 0)), period, period);
        double[] loss = Rolling.wilder(each(close, 1, i -> Math.max(close[i - 1] - close[i], 0)), period, period);
        return each(close, period, i -> 100 * ratio(gain[i], gain[i] + loss[i], close[i], 0.5));
    }

    /** Warm at {@code slow + signal - 2}. */
    static Macd macd(double[] close, int fast, int slow, int signalPeriod) {
        double[] quick = Rolling.exponential(close, fast, slow - 1);
        double[] steady = Rolling.exponential(close, slow, slow - 1);
        double[] line = each(close, 0, i -> quick[i] - steady[i]);
        double[] signal = Rolling.exponential(line, signalPeriod, slow + signalPeriod - 2);
        return new Macd(line, signal, each(close, 0, i -> line[i] - signal[i]));
    }

    /** The fast stochastic %K: the close's place in the recent range, from 0 to 100. Warm at {@code period - 1}. */
    static double[] stochastic(Bars bars, int period) {
        return each(bars.close(), period - 1, i -> {
            double high = bars.high()[i];
            double low = bars.low()[i];
            for (int j = i - period + 1; j < i; j++) {
                high = Math.max(high, bars.high()[j]);
                low = Math.min(low, bars.low()[j]);
            }
            return 100 * ratio(bars.close()[i] - low, high - low, high, 0.5);
        });
    }

    /** Wilder's average true range. Warm at {@code period}. */
    static double[] atr(Bars bars, int period) {
        return Rolling.wilder(trueRange(bars), period, period);
    }

    /** Bands at {@code deviations} population standard deviations. Warm at {@code period - 1}. */
    static Bollinger bollinger(double[] close, int period, double deviations) {
        double[] mean = Rolling.mean(close, period);
        double[] spread = Rolling.deviation(close, mean, period);
        return new Bollinger(
                each(close, period - 1, i -> 0.5 + ratio(close[i] - mean[i], 2 * deviations * spread[i], close[i], 0)),
                each(close, period - 1, i -> 2 * deviations * spread[i] / mean[i]));
    }

    /** On-balance volume, starting from the first bar's volume. */
    static double[] obv(Bars bars) {
        double[] total = new double[bars.size()];
        for (int i = 0; i < total.length; i++) {
            total[i] = i == 0
                    ? bars.volume()[0]
                    : total[i - 1] + Math.signum(bars.close()[i] - bars.close()[i - 1]) * bars.volume()[i];
        }
        return total;
    }

    static double[] logReturn(double[] close) {
        return each(close, 1, i -> Math.log(close[i] / close[i - 1]));
    }

    /** The population standard deviation of one-bar log returns, not annualized. Warm at {@code period}. */
    static double[] realizedVolatility(double[] logReturn, int period) {
        return Rolling.deviation(logReturn, Rolling.mean(logReturn, period), period);
    }

    /** Wilder's ADX, warm at {@code 2 * period - 1}, and +DI less -DI, warm at {@code period}. */
    static Direction direction(Bars bars, int period) {
        double[] rise = each(bars.close(), 1, i -> bars.high()[i] - bars.high()[i - 1]);
        double[] fall = each(bars.close(), 1, i -> bars.low()[i - 1] - bars.low()[i]);
        // Index 0 holds no move, so these means start from period - 1 moves, as TA-Lib's do.
        double[] up = Rolling.wilder(each(rise, 1, i -> dominant(rise[i], fall[i])), period, period - 1);
        double[] down = Rolling.wilder(each(rise, 1, i -> dominant(fall[i], rise[i])), period, period - 1);
        double[] range = Rolling.wilder(trueRange(bars), period, period - 1);
        double[] strength =
                each(up, period, i -> 100 * ratio(Math.abs(up[i] - down[i]), up[i] + down[i], bars.close()[i], 0));
        return new Direction(
                Rolling.wilder(strength, period, 2 * period - 1),
                each(up, period, i -> 100 * ratio(up[i] - down[i], range[i], bars.close()[i], 0)));
    }

    /** The commodity channel index. Warm at {@code period - 1}. */
    static double[] cci(Bars bars, int period) {
        double[] typical = typicalPrice(bars);
        double[] mean = Rolling.mean(typical, period);
        return each(typical, period - 1, i -> {
            double distance = 0;
            for (int j = i - period + 1; j <= i; j++) {
                distance += Math.abs(typical[j] - mean[i]);
            }
            return ratio(typical[i] - mean[i], distance / period, typical[i], 0) / 0.015;
        });
    }

    /** The money flow index, from 0 to 100. Warm at {@code period}. */
    static double[] mfi(Bars bars, int period) {
        double[] typical = typicalPrice(bars);
        double[] flow = each(typical, 1, i -> Math.signum(typical[i] - typical[i - 1]) * typical[i] * bars.volume()[i]);
        double[] in = Rolling.sum(each(flow, 1, i -> Math.max(flow[i], 0)), period);
        double[] out = Rolling.sum(each(flow, 1, i -> Math.max(-flow[i], 0)), period);
        return each(flow, period, i -> 100 * ratio(in[i], in[i] + out[i], 0, 0.5));
    }

    /** The rate of change in percent. Warm at {@code period}. */
    static double[] roc(double[] close, int period) {
        return each(close, period, i -> 100 * (close[i] / close[i - period] - 1));
    }

    /** Each value over its simple moving mean, plus {@code shift}. Warm at {@code period - 1}. */
    static double[] overMean(double[] x, int period, double shift) {
        double[] mean = Rolling.mean(x, period);
        return each(x, period - 1, i -> ratio(x[i], mean[i], 0, 1) + shift);
    }

    private static double[] trueRange(Bars bars) {
        double[] close = bars.close();
        return each(close, 1, i -> Math.max(bars.high()[i], close[i - 1]) - Math.min(bars.low()[i], close[i - 1]));
    }

    private static double[] typicalPrice(Bars bars) {
        return each(bars.close(), 0, i -> (bars.high()[i] + bars.low()[i] + bars.close()[i]) / 3);
    }

    private static double dominant(double move, double opposite) {
        return move > opposite && move > 0 ? move : 0;
    }

    private static double ratio(double part, double whole, double price, double neutral) {
        return whole > FLAT * price ? part / whole : neutral;
    }

    /** A column as long as {@code like}, filled from index {@code first}. */
    private static double[] each(double[] like, int first, IntToDoubleFunction value) {
        double[] column = new double[like.length];
        for (int i = first; i < column.length; i++) {
            column[i] = value.applyAsDouble(i);
        }
        return column;
    }
}
