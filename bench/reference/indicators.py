"""The input channels by TA-Lib: the oracle for the Java indicators."""

import numpy as np
import pandas as pd
import talib


def channels(bars: pd.DataFrame, count: int) -> pd.DataFrame:
    """The first 12 or all 24 channels, named as `barcast features` names them; NaN during warm-up."""
    o, h, l, c, v = (bars[name].to_numpy(float) for name in ("open", "high", "low", "close", "volume"))
    line, signal, histogram = talib.MACD(c, 12, 26, 9)
    upper, middle, lower = talib.BBANDS(c, 20, 2, 2)
    fast_k = talib.STOCHF(h, l, c, 14, 1)[0]
    log_return = np.log(c / np.r_[np.nan, c[:-1]])
    with np.errstate(invalid="ignore", divide="ignore"):
        table = pd.DataFrame(
            {
                "open": o,
                "high": h,
                "low": l,
                "close": c,
                "volume": v,
                "rsi": talib.RSI(c, 14),
                "macd": line,
                "macdHistogram": histogram,
                "stochasticK": fast_k,
                "atr": talib.ATR(h, l, c, 14 if count == 12 else 21),
                "percentB": (c - lower) / (upper - lower),
                "obv": talib.OBV(c, v),
                "macdSignal": signal,
                "stochasticD": talib.SMA(fast_k, 3),
                "bandwidth": (upper - lower) / middle,
                "realizedVolatility": talib.STDDEV(log_return, 21),
                "adx": talib.ADX(h, l, c, 14),
                "diDifference": talib.PLUS_DI(h, l, c, 14) - talib.MINUS_DI(h, l, c, 14),
                "cci": talib.CCI(h, l, c, 20),
                "mfi": talib.MFI(h, l, c, v, 14),
                "logReturn": log_return,
                "roc": talib.ROC(c, 14),
                "closeToSma": c / talib.SMA(c, 50) - 1,
                "volumeToSma": v / talib.SMA(v, 21),
            }
        )
    return table.iloc[:, :count]
