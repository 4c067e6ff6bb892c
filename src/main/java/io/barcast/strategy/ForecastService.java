package io.barcast.strategy;

import io.barcast.support.Download;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What users do with nightly forecasts, whether on a database or through a server. */
public interface ForecastService {
    int USUALLY_LISTED = 500;

    List<LiveRecord> liveRecords();

    LiveRecord liveRecord(String name);

    /** Newest first. A filter that is null lets all through. */
    List<NightlyForecast> forecasts(
            String name, @Nullable String symbol, @Nullable LocalDate from, @Nullable LocalDate to, long limit);

    /** The whole of a live record, or what the filters let through. */
    Download recordCsv(String name, @Nullable String symbol, @Nullable LocalDate from, @Nullable LocalDate to);
}
