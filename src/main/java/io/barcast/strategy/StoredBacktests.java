package io.barcast.strategy;

import io.barcast.backtest.Brackets;
import io.barcast.backtest.EquityCurves;
import io.barcast.bars.CalendarStore;
import io.barcast.market.Interval;
import io.barcast.queue.Job;
import io.barcast.queue.JobFiles;
import io.barcast.queue.JobState;
import io.barcast.queue.JobStore;
import io.barcast.support.Csv;
import io.barcast.support.Download;
import io.barcast.support.InvalidInputException;
import io.barcast.support.NotFoundException;
import io.barcast.support.Source;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** The backtests of a database. */
public final class StoredBacktests implements BacktestService {
    private final JobStore jobs;
    private final JobFiles files;
    private final BacktestStore backtests;
    private final ForecastStore forecasts;
    private final CalendarStore calendars;

    public StoredBacktests(Jdbi jdbi) {
        jobs = new JobStore(jdbi);
        files = new JobFiles(jdbi);
        backtests = new BacktestStore(jdbi);
        forecasts = new ForecastStore(jdbi);
        calendars = new CalendarStore(jdbi);
    }

    @Override
    public List<BacktestSummary> list(@Nullable Long before, long limit) {
        return backtests.list(before, limit);
    }

    @Override
    public BacktestResult get(long id) {
        return finished(id).resultAs(BacktestResult.class);
    }

    @Override
    public EquityCurves equity(long id) {
        return backtests.equity(finished(id).id());
    }

    @Override
    public List<TracedTrade> trades(long id, long offset, long limit) {
        InvalidInputException.requireBetween("offset", offset, 0, Integer.MAX_VALUE);
        Job job = finished(id);
        return backtests.trades(id, offset, limit).stream().map(tracer(job)).toList();
    }

    /** One ratio's trades, by symbol and then in time order. Null leaves a filter out. */
    public TradePage tradesAt(Job job, double ratio, @Nullable String symbol, @Nullable Long after, int limit) {
        List<BacktestStore.StoredTrade> found = backtests.tradesAt(job.id(), ratio, symbol, after, limit + 1);
        List<BacktestStore.StoredTrade> page = found.subList(0, Math.min(found.size(), limit));
        return new TradePage(
                page.stream().map(tracer(job)).toList(),
                page.stream().map(BacktestStore.StoredTrade::position).toList(),
                found.size() > limit ? page.get(limit - 1).position() : null);
    }

    /** The trade at this place among all of the backtest's. */
    public TradeDetail trade(Job job, long position) {
        BacktestStore.StoredTrade stored = backtests.trades(job.id(), position, 1).stream()
                .findFirst()
                .orElseThrow(() -> new NotFoundException("backtest " + job.id() + " has no trade " + position));
        Optional<Double> move = Optional.ofNullable(stored.move()).filter(found -> found != 0);
        Function<Double, Double> price = distance -> stored.entry() * (1 + distance);
        return new TradeDetail(
                tracer(job).apply(stored),
                stored.entryTime(),
                stored.exitTime(),
                move.map(price).orElse(null),
                move.map(found -> Brackets.stop(found, stored.ratio()))
                        .map(price)
                        .orElse(null));
    }

    /** The name of the file of signals that a backtest traded; empty for a model's. */
    public Optional<String> signalsFile(Job job) {
        return files.of(job.id()).stream().map(Source::name).findFirst();
    }

    /** The trades of one ratio, or of all if that is null. */
    public Download tradesCsv(Job job, @Nullable Double ratio) {
        Function<BacktestStore.StoredTrade, TracedTrade> tracer = tracer(job);
        return csv(each -> backtests.forEachTrade(job.id(), stored -> {
            if (ratio == null || ratio == stored.ratio()) {
                each.accept(tracer.apply(stored));
            }
        }));
    }

    /** {@code trades} hands each one to its argument. */
    static Download csv(Consumer<Consumer<TracedTrade>> trades) {
        return Csv.download(
                "ratio,symbol,signalTime,entryTime,exitTime,side,entry,exit,reason,ambiguous,grossReturn,netReturn,model,forecastJob,data",
                csv -> trades.accept(trade -> {
                    csv.row(
                            trade.ratio(),
                            trade.symbol(),
                            trade.signalTime(),
                            trade.entryTime(),
                            trade.exitTime(),
                            trade.side().label(),
                            trade.entry(),
                            trade.exit(),
                            trade.reason(),
                            trade.ambiguous(),
                            trade.grossReturn(),
                            trade.netReturn(),
                            Objects.toString(trade.model(), ""),
                            Objects.toString(trade.forecastJob(), ""),
                            Objects.toString(trade.data(), ""));
                }));
    }

    private Function<BacktestStore.StoredTrade, TracedTrade> tracer(Job job) {
        // A whole result can be large, and only these fields are needed.
        record Traded(Interval interval, String calendar) {}
        Traded traded = job.resultAs(Traded.class);
        return TracedTrade.tracer(
                calendars.named(traded.calendar()).clock(traded.interval()), forecasts.origins(job.id()));
    }

    private Job finished(long id) {
        Job job = jobs.get(id);
        if (!job.kind().equals(BacktestSpec.KIND) || job.state() != JobState.SUCCEEDED) {
            throw new NotFoundException("job " + id + " is not a finished backtest");
        }
        return job;
    }
}
