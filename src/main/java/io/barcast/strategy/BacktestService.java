package io.barcast.strategy;

import io.barcast.backtest.EquityCurves;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finished backtests, whether on a database or through a server. Each has the id of its job. */
public interface BacktestService {
    int USUALLY_LISTED = 50;
    int USUAL_TRADES = 500;

    /** Newest first, from below the id {@code before}. */
    List<BacktestSummary> list(@Nullable Long before, long limit);

    BacktestResult get(long id);

    EquityCurves equity(long id);

    List<TracedTrade> trades(long id, long offset, long limit);
}
