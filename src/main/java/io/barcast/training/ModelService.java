package io.barcast.training;

import io.barcast.strategy.LiveRecord;
import io.barcast.strategy.NightlyForecast;
import io.barcast.support.Download;
import io.barcast.support.Source;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What users do with model versions and their nightly forecasts, whether on a database or through a server. */
public interface ModelService {
    long MOST_LISTED = 1000;

    /** Newest first. */
    List<ModelStore.Listing> list(long offset, long limit);

    ModelDetails get(String model);

    /** Oldest first. */
    List<Promotion> promotions(String model);

    Promotion promote(String model);

    Promotion rollBack(String name);

    Download export(String model);

    ModelDetails importAs(String name, Source file);

    List<LiveRecord> liveRecords();

    LiveRecord liveRecord(String name);

    /** Newest first. A filter that is null lets all through. */
    List<NightlyForecast> forecasts(
            String name, @Nullable String symbol, @Nullable LocalDate from, @Nullable LocalDate to, long limit);
}
