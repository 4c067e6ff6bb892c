package io.barcast.report;

import io.barcast.backtest.NightlySignal;
import io.barcast.queue.Job;
import io.barcast.report.html.Block;
import io.barcast.report.html.Page;
import io.barcast.strategy.ForecastResult;
import io.barcast.support.Download;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A finished forecast. */
record ForecastJobView(Job job, ForecastResult result) implements JobView {
    ForecastJobView(Job job) {
        this(job, job.resultAs(ForecastResult.class));
    }

    private static final int SUMMARY_ROWS = 8;

    @Override
    public String summary() {
        List<NightlySignal> all = SignalGrids.ranked(result);
        int shown = Math.min(all.size(), SUMMARY_ROWS);
        return Tables.forecasts(all.subList(0, shown)).text() + "\n"
                + (shown < all.size() ? "... and " + (all.size() - shown) + " more\n" : "")
                + Parts.skippedLine(result.skipped()) + String.join("\n", result.notes());
    }

    @Override
    public List<Block> outcome(ViewData data) {
        return List.of(
                new ForecastView(data, job).headline(),
                Parts.onward("Open the forecast", Addresses.forecast(job.id())));
    }

    /** A file has room for one symbol's fans. They are the first's, as in a backtest's report. */
    @Override
    public Optional<Supplier<Page>> report(ViewData data) {
        return Optional.of(
                () -> new ForecastView(data, job).page(result.forecasts().get(0).symbol(), ALL_ROWS));
    }

    @Override
    public Map<Export, Download> files(ViewData data) {
        return Map.of(
                Export.FORECASTS, data.forecasts().csv(job.id(), result.model()),
                Export.WEIGHTS, data.models().weights(result.model()));
    }

    @Override
    public boolean generated() {
        return result.generated();
    }
}
