package io.barcast.feature;

import static java.util.Objects.requireNonNull;

import io.barcast.market.Bars;
import java.util.EnumMap;
import java.util.Map;

/** One symbol's unscaled channels. A bar's values depend on that bar and earlier ones alone. */
public final class Features {
    public static final int SMALL_SET = 12;
    public static final int FULL_SET = 24;

    /**
     * Exponential means never quite forget where they started. After this many bars the slowest keeps less than 1e-9
     * of it, so loading that many earlier bars gives the values that the whole history would.
     */
    public static final int SETTLING_BARS = 450;

    private final Map<Channel, double[]> columns = new EnumMap<>(Channel.class);

    /** Computes the first {@code channels} channels: {@link #SMALL_SET} or {@link #FULL_SET}. */
    public Features(Bars bars, int channels) {
        double[] close = bars.close();
        boolean full = channels == FULL_SET;
        Indicators.Macd macd = Indicators.macd(close, 12, 26, 9);
        Indicators.Bollinger bands = Indicators.bollinger(close, 20, 2);
        double[] stochastic = Indicators.stochastic(bars, 14);
        columns.put(Channel.OPEN, bars.open());
        columns.put(Channel.HIGH, bars.high());
        columns.put(Channel.LOW, bars.low());
        columns.put(Channel.CLOSE, close);
        columns.put(Channel.VOLUME, bars.volume());
        columns.put(Channel.RSI, Indicators.rsi(close, 14));
        columns.put(Channel.MACD, macd.line());
        columns.put(Channel.MACD_HISTOGRAM, macd.histogram());
        columns.put(Channel.STOCHASTIC_K, stochastic);
        columns.put(Channel.ATR, Indicators.atr(bars, full ? 21 : 14));
        columns.put(Channel.PERCENT_B, Indicators.percentB(close, bands));
        columns.put(Channel.OBV, Indicators.obv(bars));
        if (full) {
            double[] logReturn = Indicators.logReturn(close);
            Indicators.Direction direction = Indicators.direction(bars, 14);
            columns.put(Channel.MACD_SIGNAL, Indicators.macdSignal(macd));
            columns.put(Channel.STOCHASTIC_D, Rolling.mean(stochastic, 3));
            columns.put(Channel.BANDWIDTH, Indicators.bandwidth(bands));
            columns.put(Channel.REALIZED_VOLATILITY, Indicators.realizedVolatility(logReturn, 21));
            columns.put(Channel.ADX, direction.adx());
            columns.put(Channel.DI_DIFFERENCE, direction.difference());
            columns.put(Channel.CCI, Indicators.cci(bars, 20));
            columns.put(Channel.MFI, Indicators.mfi(bars, 14));
            columns.put(Channel.LOG_RETURN, logReturn);
            columns.put(Channel.ROC, Indicators.roc(close, 14));
            columns.put(Channel.CLOSE_TO_SMA, Indicators.overMean(close, 50, -1));
            columns.put(Channel.VOLUME_TO_SMA, Indicators.overMean(bars.volume(), 21, 0));
        }
    }

    /** The number of leading bars for which some channel has no value yet: MACD's 33, or the 50-bar mean's 49. */
    public static int warmUp(int channels) {
        return channels == FULL_SET ? 49 : 33;
    }

    public double[] column(Channel channel) {
        return requireNonNull(columns.get(channel));
    }
}
