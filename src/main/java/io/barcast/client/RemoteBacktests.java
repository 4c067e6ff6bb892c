package io.barcast.client;

import io.barcast.backtest.EquityCurves;
import io.barcast.strategy.BacktestResult;
import io.barcast.strategy.BacktestService;
import io.barcast.strategy.BacktestSummary;
import io.barcast.strategy.TracedTrade;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The backtests of a server. */
public record RemoteBacktests(RemoteApi api) implements BacktestService {
    @Override
    public List<BacktestSummary> list(@Nullable Long before, long limit) {
        return api.list(Route.of("backtests").with("before", before).with("limit", limit), BacktestSummary[].class);
    }

    @Override
    public BacktestResult get(long id) {
        return api.get(Route.of("backtests", id), BacktestResult.class);
    }

    @Override
    public EquityCurves equity(long id) {
        return api.get(Route.of("backtests", id, "equity"), EquityCurves.class);
    }

    @Override
    public List<TracedTrade> trades(long id, long offset, long limit) {
        return api.list(
                Route.of("backtests", id, "trades").with("offset", offset).with("limit", limit), TracedTrade[].class);
    }
}
