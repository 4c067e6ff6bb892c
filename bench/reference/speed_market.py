"""The peers for all but the network: speed_market.py {channels,brackets} FOLDER, or speed_market.py {text,binary}.

FOLDER holds one file for each symbol: its open, high, low, close and volume columns as big-endian doubles. The last two
tasks read the bar table through COPY in that format, from the database that the PG variables name. Each prints the median
seconds of its warm runs.
"""

import io
import json
import statistics
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd

COLUMNS = ["open", "high", "low", "close", "volume"]
MOVE, RATIO = 0.004, 2


def timed(work, runs: int) -> dict:
    seconds = []
    for _ in range(1 + runs):
        start = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - start)
    return {"seconds": statistics.median(seconds[1:])}


def read(folder: str) -> list[np.ndarray]:
    return [np.fromfile(file, ">f8").astype(float).reshape(5, -1) for file in sorted(Path(folder).iterdir())]


def twelve_channels(o, h, l, c, v) -> list[np.ndarray]:
    import talib

    line, _, histogram = talib.MACD(c, 12, 26, 9)
    upper, _, lower = talib.BBANDS(c, 20, 2, 2)
    percent_b = (c - lower) / (upper - lower)
    fast_k = talib.STOCHF(h, l, c, 14, 1)[0]
    return [o, h, l, c, v, talib.RSI(c, 14), line, histogram, fast_k, talib.ATR(h, l, c, 14), percent_b, talib.OBV(c, v)]


def channels(folder: str) -> dict:
    symbols = read(folder)
    return timed(lambda: [len(twelve_channels(*bars)) for bars in symbols], 30)


def brackets(folder: str) -> dict:
    """A signal at every bar, on a side that the bar's number fixes. All symbols go in one call, which is fastest."""
    import vectorbt as vbt

    symbols = read(folder)
    longest = max(bars.shape[1] for bars in symbols)
    o, h, l, c = (np.full((longest, len(symbols)), np.nan, order="F") for _ in range(4))
    for column, bars in enumerate(symbols):
        for table, values in zip((o, h, l, c), bars):
            table[: len(values), column] = values
    # Vectorbt looks for a stop from the bar after an entry on, so the entry is booked at the signal's bar.
    next_open = np.roll(o, -1, axis=0)
    next_open[-1] = np.nan
    long = (np.arange(longest)[:, None] * 2654435761 >> 16) % 2 == 0
    entries, short_entries = (side & ~np.isnan(next_open) for side in (long, ~long))

    def simulate():
        return vbt.Portfolio.from_signals(
            c, entries=entries, exits=False, short_entries=short_entries, short_exits=False, price=next_open,
            open=o, high=h, low=l, size=1.0, init_cash=np.inf, tp_stop=MOVE, sl_stop=MOVE / RATIO,
            stop_entry_price="price", stop_exit_price="stopmarket", upon_opposite_entry="ignore")

    closed = simulate().trades.closed.values
    return timed(simulate, 7) | {"trades": len(closed), "sumOfBars": int((closed["entry_idx"] + 1 + closed["exit_idx"]).sum())}


def parse_text(data: bytes) -> pd.DataFrame:
    return pd.read_csv(io.BytesIO(data), names=["time", *COLUMNS], dtype=dict.fromkeys(COLUMNS, float), parse_dates=["time"])


def parse_binary(data: bytes) -> pd.DataFrame:
    fields = [("count", ">i2"), ("length", ">i4"), ("time", ">i8")]
    fields += [field for name in COLUMNS for field in ((name + "_length", ">i4"), (name, ">f8"))]
    rows = np.frombuffer(data[19:-2], fields)
    return pd.DataFrame({"time": rows["time"].astype(np.int64)} | {name: rows[name].astype(float) for name in COLUMNS})


def load(form: str, parse) -> dict:
    import psycopg

    def arrays(series: int) -> np.ndarray:
        query = f"select time, {', '.join(COLUMNS)} from barcast.bar where series_id = {series} order by time"
        with connection.cursor().copy(f"copy ({query}) to stdout (format {form})") as copy:
            bars = parse(b"".join(copy))
        return np.array(twelve_channels(*(bars[name].to_numpy() for name in COLUMNS)), np.float32)

    with psycopg.connect(options="-c timezone=UTC") as connection:
        ids = [row[0] for row in connection.execute("select id from barcast.series where interval = '5m'")]
        return timed(lambda: [arrays(series) for series in ids], 2)


TASKS = {
    "channels": channels,
    "brackets": brackets,
    "text": lambda: load("csv", parse_text),
    "binary": lambda: load("binary", parse_binary),
}

if __name__ == "__main__":
    np.seterr(all="ignore")
    print(json.dumps(TASKS[sys.argv[1]](*sys.argv[2:])))
