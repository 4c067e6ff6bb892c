package io.barcast.feature;

import static java.util.Objects.requireNonNull;

import io.barcast.market.Bars;
import java.util.EnumMap;
import java.util.Map;

/** One symbol's unscaled channels. A bar's values depend on that bar and earlier ones alone. */
public final class Features {

    /**
     * Exponential means never quite forget where they started. After this many bars the slowest keeps less than 1e-9
     * of it, so loading that many earlier bars gives the values that the whole history would.
     */
    public static final int SETTLING_BARS = 450;

    private final Map<Channel, double[]> columns = new EnumMap<>(Channel.class);

    public Features(Bars bars, FeatureSet set) {
        double[] close = bars.close();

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
        columns.put(Channel.ATR, Indicators.atr(bars, set.atrPeriod));
        columns.put(Channel.PERCENT_B, Indicators.percentB(close, bands));
        columns.put(Channel.OBV, Indicators.obv(bars));
        if (set.channels().contains(Channel.MACD_SIGNAL)) {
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

    public double[] column(Channel channel) {
        return requireNonNull(columns.get(channel));
    }
}
