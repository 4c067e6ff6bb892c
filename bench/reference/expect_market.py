"""Writes the answers of TA-Lib, brackets.py and exchange-calendars for the tests: expect_market.py FOLDER.

The bars are generated here from a seed.
"""

import itertools
import sys
from pathlib import Path

import exchange_calendars
import numpy as np
import pandas as pd
from brackets import Bar, trades
from indicators import channels

random = np.random.default_rng(0)


def generated_bars(count: int, tick: float) -> pd.DataFrame:
    """A random walk with gaps. A coarse tick makes prices land exactly on barriers."""
    moves = random.normal(0, 0.012, (count, 5)) * [1.0, 0.7, 0.7, 0.7, 0.7]
    path = (np.round(100 * np.exp(moves.ravel().cumsum()) / tick) * tick).round(4).reshape(count, 5)
    volume = random.integers(10_000, 90_000, count)
    return pd.DataFrame(
        {"open": path[:, 0], "high": path.max(1), "low": path.min(1), "close": path[:, -1], "volume": volume}
    )


def write_indicators(folder: Path) -> None:
    bars = generated_bars(110, 0.01)
    table = channels(bars, 24).assign(atr14=channels(bars, 12)["atr"])
    table.to_csv(folder / "indicators.csv", index=False, float_format="%.10g", na_rep="NaN")


def write_brackets(folder: Path) -> None:
    bars = generated_bars(120, 0.5)
    at = np.sort(random.choice(117, 27, replace=False)).tolist() + [117, 118, 119]
    sizes = random.choice([-6, -3, -1.5, -0.5, 0.5, 1.5, 3, 6], len(at))
    signals = [(bar, size / bars["open"][min(bar + 1, 119)]) for bar, size in zip(at, sizes)]
    prices = [Bar(*row) for row in bars[list(Bar._fields)].to_numpy().tolist()]
    rules = itertools.product(("stop-first", "target-first", "paper"), (1, 3, 0), (False, True))
    done = [
        {"fills": fills, "ratio": ratio, "overlap": overlap} | trade._asdict()
        for fills, ratio, overlap in rules
        for trade in trades(prices, signals, ratio, 6, fills, overlap)
    ]
    bars.to_csv(folder / "bracket-bars.csv", index=False)
    pd.DataFrame(signals, columns=["bar", "move"]).to_csv(folder / "bracket-signals.csv", index=False)
    pd.DataFrame(done).to_csv(folder / "bracket-trades.csv", index=False)


def write_calendar(folder: Path) -> None:
    """Every weekday from 1990 to 2040 that is closed, or does not end at 16:00."""
    closes = exchange_calendars.get_calendar("XNYS", "1990-01-01", "2040-12-31").closes
    local = closes.dt.tz_convert("America/New_York").dt.strftime("%H:%M")
    weekdays = local.reindex(pd.bdate_range("1990-01-01", "2040-12-31"), fill_value="closed")
    weekdays[weekdays != "16:00"].rename("close").to_csv(folder / "calendar.csv", index_label="date")


if __name__ == "__main__":
    for write in (write_indicators, write_brackets, write_calendar):
        write(Path(sys.argv[1]))
