package io.barcast.strategy;

import io.barcast.forecast.Scores;
import java.time.LocalDate;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * How a model's nightly forecasts have turned out, whichever of its versions made them.
 *
 * @param model the version that is promoted now
 * @param forecasts those that were made in time
 * @param scores null until an outcome has arrived, as is {@code recent}
 * @param recent those of the last 20 days that have outcomes
 * @param drift the recent loss relative to the seasonal baseline's, less the same on each version's own validation;
 *     0.05 means that it does five points worse than it did
 * @param days each day that has outcomes, by the date of its forecasts
 */
public record LiveRecord(
        String model,
        long forecasts,
        @Nullable Scores scores,
        @Nullable Scores recent,
        @Nullable Double drift,
        PaperTrading paperTrading,
        List<Day> days,
        Late late) {
    /** The forecasts that were made too late to be traded. They count in none of the record's other scores. */
    @Schema(name = "LateForecasts")
    public record Late(long forecasts, @Nullable Scores scores, List<Day> days) {}

    /**
     * What strategies' books made of the signals, backfilled nights included.
     *
     * @param netReturn the sum of each trade's net return times its weight, open ones included; it is not compounded
     * @param earnings that sum, up to each date on which a trade ended or was marked
     */
    public record PaperTrading(
            int trades, int openTrades, @Nullable Double netWinRate, double netReturn, List<Earnings> earnings) {}

    public record Earnings(LocalDate date, double netReturn) {}

    /** {@code relativeLoss} is over the seasonal baseline's. */
    public record Day(LocalDate date, int forecasts, double relativeLoss) {}
}
