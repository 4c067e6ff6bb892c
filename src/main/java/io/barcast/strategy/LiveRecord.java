package io.barcast.strategy;

import io.barcast.forecast.Scores;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a model's nightly forecasts have turned out, whichever of its versions made them.
 *
 * @param model the version that is promoted now
 * @param scores null until an outcome has arrived, as is {@code recent}
 * @param recent those of the last 20 days that have outcomes
 * @param drift the recent loss relative to the seasonal baseline's, less the same on the promoted version's validation;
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
        List<Day> days) {
    /**
     * The signals, traded by their jobs' rules.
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
