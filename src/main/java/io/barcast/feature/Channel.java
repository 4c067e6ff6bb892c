package io.barcast.feature;

/** The columns that a {@link FeatureSet} can hold, in the order in which models read them. */
public enum Channel {
    OPEN("open", Unit.PRICE),
    HIGH("high", Unit.PRICE),
    LOW("low", Unit.PRICE),
    CLOSE("close", Unit.PRICE),
    VOLUME("volume", Unit.SHARES),
    RSI("rsi", Unit.NONE),
    MACD("macd", Unit.PRICE_DIFFERENCE),
    MACD_HISTOGRAM("macdHistogram", Unit.PRICE_DIFFERENCE),
    STOCHASTIC_K("stochasticK", Unit.NONE),
    ATR("atr", Unit.PRICE_DIFFERENCE),
    PERCENT_B("percentB", Unit.NONE),
    OBV("obv", Unit.SHARES),
    MACD_SIGNAL("macdSignal", Unit.PRICE_DIFFERENCE),
    STOCHASTIC_D("stochasticD", Unit.NONE),
    BANDWIDTH("bandwidth", Unit.NONE),
    REALIZED_VOLATILITY("realizedVolatility", Unit.NONE),
    ADX("adx", Unit.NONE),
    DI_DIFFERENCE("diDifference", Unit.NONE),
    CCI("cci", Unit.NONE),
    MFI("mfi", Unit.NONE),
    LOG_RETURN("logReturn", Unit.NONE),
    ROC("roc", Unit.NONE),
    CLOSE_TO_SMA("closeToSma", Unit.NONE),
    VOLUME_TO_SMA("volumeToSma", Unit.NONE);

    /** What a channel is measured in, which decides how it is scaled and how a split changes it. */
    public enum Unit {
        PRICE,
        PRICE_DIFFERENCE,
        SHARES,
        NONE
    }

    private final String header;
    private final Unit unit;

    Channel(String header, Unit unit) {
        this.header = header;
        this.unit = unit;
    }

    public String header() {
        return header;
    }

    public Unit unit() {
        return unit;
    }
}
