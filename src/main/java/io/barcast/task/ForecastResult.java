package io.barcast.task;

import io.barcast.support.Labelled;
import java.time.LocalDate;
import java.util.List;

/** A forecast job's medians. Every quantile of every step is in its {@code forecasts} export. */
public record ForecastResult(
        String model, LocalDate asOf, List<Row> forecasts, List<Skipped> skipped, boolean generated) {

    /**
     * One symbol's forecast.
     *
     * @param timestamp of the bar at whose close the forecast is made
     * @param move the last step's median, as a signed fraction
     */
    public record Row(String symbol, String timestamp, double close, double move, Signal signal) {}

    /** What the default rules would do at the next open. */
    public enum Signal implements Labelled {
        LONG,
        SHORT,
        NONE
    }
}
