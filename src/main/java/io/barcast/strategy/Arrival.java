package io.barcast.strategy;

import static java.util.Objects.requireNonNullElse;

import io.barcast.backtest.TradingRules;
import io.barcast.bars.BarStore;
import io.barcast.bars.ReferenceSeries;
import io.barcast.bars.StoredSeries;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.model.ModelCard;
import io.barcast.ingest.IngestSpec;
import io.barcast.market.Interval;
import io.barcast.queue.NotYetException;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Text;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Decides whether enough of a night's bars have arrived. */
record Arrival(BarStore bars, ForecastSpec spec, ModelCard model) {
    private static final double USUAL_MAX_MISSING = 0.2;
    private static final int USUAL_WAIT_MINUTES = 240;
    private static final int USUAL_WAIT_MINUTES_IN_SESSION = 15;

    /** @throws NotYetException if too many symbols lack the bar, or a series that all of them read does */
    void require(DueBar due, List<StoredSeries> series, TradingRules rules) {
        // A symbol that was not listed yet, or was gone before the model was validated, is not waited for.
        List<StoredSeries> expected = series.stream()
                .filter(one -> !one.from().isAfter(due.date()))
                .filter(one -> !one.to()
                        .isBefore(Collections.min(
                                List.of(due.date(), model.splits().validation().from()))))
                .toList();
        List<String> missing = expected.stream()
                .filter(one -> !has(one, due))
                .map(StoredSeries::symbol)
                .toList();
        if (missing.size() == expected.size()) {
            LocalDate end = StoredSeries.wholeSpan(series).to();
            throw notYet(
                    due,
                    "asOf",
                    "the bars are stale: "
                            + (end.isBefore(due.date())
                                    ? "they end on " + end + ", before " + due
                                    : "no symbol has the one that closes at " + due)
                            + (spec.asOf() == null
                                    ? "; to forecast from old bars, set asOf to their date or to latest"
                                    : ""));
        }
        int allowed =
                (int) Math.ceil(requireNonNullElse(spec.maxMissing(), USUAL_MAX_MISSING) * expected.size() - 1e-9);
        if (missing.size() > allowed) {
            throw notYet(
                    due,
                    "asOf",
                    Text.format(
                            "the bars are stale: %,d of %,d symbols lack the one that closes at %s (%s), and maxMissing allows %,d",
                            missing.size(), expected.size(), due, Text.some(missing), allowed));
        }
        Hyperparameters settings = model.settings();
        settings.covariates()
                .forEach(symbol -> requireReference(due, "overrides.covariates", symbol, settings.interval()));
        Stream.of(rules.riskRules().vix(), rules.riskRules().index())
                .flatMap(Stream::ofNullable)
                .forEach(symbol -> requireReference(due, "rules.risk", symbol, Interval.DAY));
    }

    private void requireReference(DueBar due, String field, String symbol, Interval interval) {
        StoredSeries series = new ReferenceSeries(bars).find(field, symbol, interval);
        DueBar own = DueBar.by(series.clock(), due.closes().getEpochSecond(), 1);
        if (!series.to().isAfter(own.date()) && !has(series, own)) {
            throw notYet(due, field, "the bars of " + series.symbol() + " are stale: they end before " + own);
        }
    }

    private boolean has(StoredSeries series, DueBar due) {
        if (series.to().isBefore(due.date())) {
            return false;
        }
        return (!series.resampled() && series.loaded().last() == due.stamp())
                || bars.loadUnadjusted(series, due.dates()).indexOf(due.stamp()) >= 0;
    }

    /** The wait counts from the time that the spec names, such as a schedule's slot, or else from the bar's close. */
    private RuntimeException notYet(DueBar due, String field, String reason) {
        if (due.closes().isAfter(Instant.now().plus(Duration.ofDays(1)))) {
            return new InvalidInputException("asOf", "lies in the future: its bar closes at " + due.closes());
        }
        Instant start = Optional.ofNullable(spec.asOf()).map(AsOf::moment).orElse(due.closes());
        int minutes = requireNonNullElse(
                spec.waitMinutes(), due.endsSession() ? USUAL_WAIT_MINUTES : USUAL_WAIT_MINUTES_IN_SESSION);
        return new NotYetException(
                new InvalidInputException(field, reason), start.plus(Duration.ofMinutes(minutes)), IngestSpec.KIND);
    }
}
