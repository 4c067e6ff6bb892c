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
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
        String signals = result.book() != null
                ? BookViews.text(result.book(), SUMMARY_ROWS)
                : Tables.forecasts(all.subList(0, shown)).text() + "\n"
                        + (shown < all.size() ? "... and " + (all.size() - shown) + " more\n" : "")
                        + (all.stream().anyMatch(SignalGrids::isSignal)
                                ? ""
                                : ("No signal. "
                                                        + BookViews.reasons(all.stream()
                                                                .flatMap(one -> Stream.ofNullable(one.reason()))))
                                                .strip()
                                        + "\n");
        return signals
                + Stream.of(
                                result.shortfall().stream(),
                                Stream.ofNullable(result.late() ? "It was made too late to be traded." : null),
                                result.notes().stream())
                        .flatMap(lines -> lines)
                        .map(line -> line + "\n")
                        .collect(Collectors.joining());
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
        return Optional.of(() -> new ForecastView(data, job)
                .page(
                        result.forecasts().stream()
                                .map(NightlySignal::symbol)
                                .findFirst()
                                .orElse(null),
                        ALL_ROWS));
    }

    @Override
    public Map<Export, Download> files(ViewData data) {
        return Map.of(
                Export.FORECASTS, data.forecasts().csv(job.id(), result),
                Export.WEIGHTS, data.models().weights(result.model()));
    }

    @Override
    public boolean generated() {
        return result.generated();
    }
}
