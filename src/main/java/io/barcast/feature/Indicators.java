package io.barcast.feature;

import io.barcast.market.Bars;
import java.util.function.IntToDoubleFunction;

/**
 * Technical indicators with TA-Lib's formulas and starting values. Values before an indicator's warm-up ends mean
 * nothing. Where TA-Lib answers 0 for a flat stretch, these give the indicator's neutral value. Those of the
 * basic set are plain loops, because a lambda call for each bar would cost more than the arithmetic.
 */
final class Indicators {
    /** A spread below this share of the price is rounding noise. */
    private static final double FLAT = 1e-12;

    record Macd(double[] line, double[] histogram) {}

    /** @param width from the lower band to the upper */
    record Bollinger(double[] middle, double[] width) {}

    record Direction(double[] adx, double[] difference) {}

    private Indicators() {}

    /** Wilder's relative strength index, from 0 to 100. Warm at {@code period}. */
    static double[] rsi(double[] close, int period) {
        double[] rsi = new double[close.length];
        Smoother wilder = Smoother.wilder(period, period);
        double gain = 0;
        double move = 0;
        for (int i = 1; i < rsi.length; i++) {
            double change = close[i] - close[i - 1];
            double size = Math.abs(change);
            gain = wilder.next(gain, i, (size + change) / 2);
            move = wilder.next(move, i, size);
            rsi[i] = 100 * ratio(gain, move, close[i], 0.5);
        }
        return rsi;
    }

    /** Warm at {@code slow + signal - 2}. */
    static Macd macd(double[] close, int fast, int slow, int signalPeriod) {
        double[] line = new double[close.length];
        double[] histogram = new double[close.length];
        Smoother quick = Smoother.exponential(fast, slow - 1);
        Smoother steady = Smoother.exponential(slow, slow - 1);
        Smoother signal = Smoother.exponential(signalPeriod, slow + signalPeriod - 2);
        double quickMean = 0;
        double steadyMean = 0;
        double signalMean = 0;
        for (int i = 0; i < line.length; i++) {
            quickMean = quick.next(quickMean, i, close[i]);
            steadyMean = steady.next(steadyMean, i, close[i]);
            double gap = quickMean - steadyMean;
            signalMean = signal.next(signalMean, i, gap);
            line[i] = gap;
            histogram[i] = gap - signalMean;
        }
        return new Macd(line, histogram);
    }

    /** The fast stochastic %K: the close's place in the recent range, from 0 to 100. Warm at {@code period - 1}. */
    static double[] stochastic(Bars bars, int period) {
        double[] close = bars.close();
        double[] low = Rolling.lowest(bars.low(), period);
        double[] column = Rolling.highest(bars.high(), period);
        for (int i = period - 1; i < column.length; i++) {
            double high = column[i];
            column[i] = 100 * ratio(close[i] - low[i], high - low[i], high, 0.5);
        }
        return column;
    }

    /** Wilder's average true range. Warm at {@code period}. */
    static double[] atr(Bars bars, int period) {
        return averageTrueRange(bars, period, period);
    }

    /** Bands at {@code deviations} population standard deviations. Warm at {@code period - 1}. */
    static Bollinger bollinger(double[] close, int period, double deviations) {
        Rolling.Spread spread = Rolling.spread(close, period);
        double[] width = spread.squares();
        double scale = 2 * deviations / Math.sqrt(period);
        for (int i = 0; i < width.length; i++) {
            width[i] = scale * Math.sqrt(width[i]);
        }
        return new Bollinger(spread.mean(), width);
    }

    /** The close's place between the bands: 0 at the lower and 1 at the upper. */
    static double[] percentB(double[] close, Bollinger bands) {
        double[] middle = bands.middle();
        double[] width = bands.width();
        double[] places = new double[close.length];
        for (int i = 0; i < places.length; i++) {
            places[i] = 0.5 + ratio(close[i] - middle[i], width[i], close[i], 0);
        }
        return places;
    }

    static double[] bandwidth(Bollinger bands) {
        return each(bands.width(), 0, i -> ratio(bands.width()[i], bands.middle()[i], 0, 0));
    }

    static double[] macdSignal(Macd macd) {
        return each(macd.line(), 0, i -> macd.line()[i] - macd.histogram()[i]);
    }

    /** On-balance volume, starting from the first bar's volume. */
    static double[] obv(Bars bars) {
        double[] close = bars.close();
        double[] totals = bars.volume().clone();
        double total = totals.length == 0 ? 0 : totals[0];
        for (int i = 1; i < totals.length; i++) {
            // The sign comes from the bits, since a branch on it would be guessed wrong half the time.
            total += Long.signum(Double.doubleToRawLongBits(close[i] - close[i - 1])) * totals[i];
            totals[i] = total;
        }
        return totals;
    }

    static double[] logReturn(double[] close) {
        return each(close, 1, i -> Math.log(close[i] / close[i - 1]));
    }

    /** The population standard deviation of one-bar log returns, not annualized. Warm at {@code period}. */
    static double[] realizedVolatility(double[] logReturn, int period) {
        double[] squares = Rolling.spread(logReturn, period).squares();
        return each(squares, 0, i -> Math.sqrt(squares[i] / period));
    }

    /** Wilder's ADX, warm at {@code 2 * period - 1}, and +DI less -DI, warm at {@code period}. */
    static Direction direction(Bars bars, int period) {
        double[] rise = each(bars.close(), 1, i -> bars.high()[i] - bars.high()[i - 1]);
        double[] fall = each(bars.close(), 1, i -> bars.low()[i - 1] - bars.low()[i]);
        // Index 0 holds no move, so these means start from period - 1 moves, as TA-Lib's do.
        double[] up = Smoother.wilder(period, period - 1).over(each(rise, 1, i -> dominant(rise[i], fall[i])));
        double[] down = Smoother.wilder(period, period - 1).over(each(rise, 1, i -> dominant(fall[i], rise[i])));
        double[] range = averageTrueRange(bars, period, period - 1);
        double[] strength =
                each(up, period, i -> 100 * ratio(Math.abs(up[i] - down[i]), up[i] + down[i], bars.close()[i], 0));
        return new Direction(
                Smoother.wilder(period, 2 * period - 1).over(strength),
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

    private static double[] averageTrueRange(Bars bars, int period, int first) {
        double[] high = bars.high();
        double[] low = bars.low();
        double[] close = bars.close();
        double[] means = new double[close.length];
        Smoother wilder = Smoother.wilder(period, first);
        double mean = 0;
        for (int i = 1; i < means.length; i++) {
            // The three distances between the high, the low and the last close add up to twice the longest.
            double around = high[i] - low[i] + Math.abs(high[i] - close[i - 1]) + Math.abs(low[i] - close[i - 1]);
            mean = wilder.next(mean, i, around / 2);
            means[i] = mean;
        }
        return means;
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
