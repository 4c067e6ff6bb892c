package io.barcast.strategy;

import io.barcast.backtest.EquityCurves;
import io.barcast.queue.Job;
import io.barcast.queue.JobKind;
import io.barcast.queue.JobState;
import io.barcast.queue.JobStore;
import io.barcast.support.InvalidInputException;
import io.barcast.support.NotFoundException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The backtests of a database. */
public record StoredBacktests(JobStore jobs, Stores stores) implements BacktestService {
    @Override
    public List<BacktestStore.Summary> list(@Nullable Long before, long limit) {
        return stores.backtests().list(before, limit);
    }

    @Override
    public BacktestResult get(long id) {
        return finished(id).resultAs(BacktestResult.class);
    }

    @Override
    public EquityCurves equity(long id) {
        return stores.backtests().equity(finished(id).id());
    }

    @Override
    public List<TracedTrade> trades(long id, long offset, long limit) {
        InvalidInputException.requireBetween("offset", offset, 0, Integer.MAX_VALUE);
        Job job = finished(id);
        return stores.backtests().trades(id, offset, limit).stream()
                .map(TracedTrade.tracer(stores, job))
                .toList();
    }

    private Job finished(long id) {
        Job job = jobs.get(id);
        if (job.kind() != JobKind.BACKTEST || job.state() != JobState.SUCCEEDED) {
            throw new NotFoundException("job " + id + " is not a finished backtest");
        }
        return job;
    }
}
