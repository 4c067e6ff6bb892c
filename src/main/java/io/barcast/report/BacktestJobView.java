package io.barcast.report;

import io.barcast.forecast.Scores;
import io.barcast.queue.Job;
import io.barcast.report.html.Block;
import io.barcast.report.html.Page;
import io.barcast.strategy.BacktestResult;
import io.barcast.support.Download;
import io.barcast.support.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A finished backtest. */
record BacktestJobView(Job job, BacktestResult result) implements JobView {
    BacktestJobView(Job job) {
        this(job, job.resultAs(BacktestResult.class));
    }

    @Override
    public String summary() {
        Scores scores = result.forecast();
        return "From " + result.range() + ", buying and holding returned " + Text.change(result.buyAndHold()) + ".\n"
                + (scores == null ? "" : Tables.skill(scores).replace("). ", ").\n") + "\n")
                + PortfolioViews.of(result).map(PortfolioViews::summary).orElse("")
                + Parts.skippedLine(result.skipped())
                + "\n" + Tables.sweep(result).text() + "\n\n"
                + result.conclusion() + "\n"
                + (result.multipleTesting() == null
                        ? ""
                        : result.multipleTesting().sentence() + "\n")
                + String.join("\n", result.notes());
    }

    @Override
    public List<Block> outcome(ViewData data) {
        return List.of(
                new BacktestView(data, job, null).headline(),
                Parts.onward("Open the backtest", Addresses.backtest(job.id())));
    }

    @Override
    public Optional<Supplier<Page>> report(ViewData data) {
        return Optional.of(() -> new BacktestView(data, job, null).page(ALL_ROWS));
    }

    @Override
    public Map<Export, Download> files(ViewData data) {
        Download trades = data.backtests().tradesCsv(job, null);
        String model = result.model();
        return model == null
                ? Map.of(Export.TRADES, trades)
                : Map.of(
                        Export.TRADES, trades,
                        Export.FORECASTS, data.forecasts().csv(job.id(), model),
                        Export.WEIGHTS, data.models().weights(model));
    }

    @Override
    public boolean generated() {
        return result.generated();
    }
}
