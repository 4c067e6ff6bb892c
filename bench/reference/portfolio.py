"""Ranked portfolios by pandas and vectorbt: portfolio.py {expect,speed} FOLDER.

`expect` writes generated bars, forecasts and vectorbt's equity for the tests. `speed` reads the tables that Barcast's side of
bench/run left in FOLDER. It prints the median seconds of vectorbt's warm runs, and how far the two equity curves differ.
"""

import json
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import vectorbt as vbt
from speed_market import timed

COST = 0.0006


def weights(moves: pd.DataFrame, close: pd.DataFrame, top: int, bottom: int, every: int, scheme: str) -> pd.DataFrame:
    """Shares of equity, in the row of the bar at whose open they are traded. Other rows are NaN."""
    rank = moves.rank(axis=1, ascending=False, method="first")
    calm = 1 / close.pct_change().rolling(20, min_periods=5).std()

    def side(picked: pd.DataFrame) -> pd.DataFrame:
        sizes = calm.where(picked) if scheme == "inverse-volatility" else picked * np.nan
        return sizes.div(sizes.mean(axis=1), axis=0).fillna(1).where(picked, 0)

    targets = (side(rank <= top) - side(rank > moves.shape[1] - bottom)) / (top + bottom)
    return targets.iloc[::every].reindex(targets.index).shift(1)


def simulation(opens: pd.DataFrame, close: pd.DataFrame, targets: pd.DataFrame):
    """A function that gives equity at each close.

    Vectorbt cuts a purchase down to the cash in hand, while an order in shares can overdraw it a little. So it is given a loan:
    a short position without fees in something whose price never moves.
    """
    loan = np.where(targets.notna().any(axis=1), -1.0, np.nan)
    marks, prices, sizes = (np.column_stack([table, last]) for table, last in
                            ((close, np.ones(len(close))), (opens, np.ones(len(close))), (targets, loan)))
    last_close = np.roll(marks, 1, axis=0)
    fees = np.append(np.full(close.shape[1], COST), 0)[None, :]
    return lambda: vbt.Portfolio.from_orders(
        marks, size=sizes, size_type="targetpercent", price=prices, val_price=last_close, fees=fees, init_cash=1e6,
        cash_sharing=True, group_by=True, call_seq="auto").value().to_numpy() / 1e6


def expect(folder: Path) -> None:
    random = np.random.default_rng(0)
    days, symbols = 50, list("ABCDEFG")
    steps = random.normal(0, 1, (2 * days, len(symbols))) * np.linspace(0.005, 0.03, len(symbols))
    path = (100 * np.exp(steps.cumsum(axis=0))).round(2)
    opens, close, moves = (pd.DataFrame(values, columns=symbols) for values in
                           (path[::2], path[1::2], random.normal(0, 0.01, (days, len(symbols))).round(3)))
    bars = pd.concat({"open": opens.unstack(), "close": close.unstack(), "move": moves.unstack()}, axis=1)
    bars.droplevel(1).to_csv(folder / "portfolio-bars.csv", index_label="symbol")
    cases = [(3, 0, 1, "equal"), (2, 2, 3, "equal"), (0, 2, 4, "equal"), (4, 0, 5, "inverse-volatility"),
             (3, 2, 2, "inverse-volatility")]
    equity = {" ".join(map(str, case)): simulation(opens, close, weights(moves, close, *case))() for case in cases}
    pd.DataFrame(equity).to_csv(folder / "portfolio-equity.csv", index=False, float_format="%.15g")


def speed(folder: Path) -> None:
    ours = np.fromfile(folder / "equity", ">f8")
    opens, close, moves = (pd.DataFrame(np.fromfile(folder / name, ">f8").astype(float).reshape(-1, len(ours)).T)
                           for name in ("open", "close", "move"))
    simulate = simulation(opens, close, weights(moves, close, 50, 50, 5, "equal"))
    print(json.dumps(timed(simulate, 7) | {"difference": np.abs(simulate() / ours - 1).max()}))


if __name__ == "__main__":
    {"expect": expect, "speed": speed}[sys.argv[1]](Path(sys.argv[2]))
