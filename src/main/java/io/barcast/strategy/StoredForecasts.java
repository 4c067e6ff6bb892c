package io.barcast.strategy;

import io.barcast.forecast.Forecasts;
import io.barcast.support.Download;
import io.barcast.training.ModelStore;
import io.barcast.training.ModelVersion;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** The forecasts of a database: each job's own, and those in models' live records. */
public final class StoredForecasts implements ForecastService {
    private final ModelStore models;
    private final ForecastStore forecasts;
    private final NightlyStore nightly;
    private final LiveRecordStore live;
    private final ForecastExports exports;

    public StoredForecasts(Jdbi jdbi) {
        models = new ModelStore(jdbi);
        forecasts = new ForecastStore(jdbi);
        nightly = new NightlyStore(jdbi);
        live = new LiveRecordStore(jdbi, models);
        exports = new ForecastExports(models, forecasts, nightly);
    }

    @Override
    public List<LiveRecord> liveRecords() {
        return live.names().stream().map(live::of).toList();
    }

    @Override
    public LiveRecord liveRecord(String name) {
        return live.of(name);
    }

    @Override
    public List<NightlyForecast> forecasts(
            String name, @Nullable String symbol, @Nullable LocalDate from, @Nullable LocalDate to, long limit) {
        return nightly.list(models.get(name).ref().name(), symbol, from, to, limit);
    }

    /** A job's forecasts for one symbol, in time order; empty if it made none. */
    public Optional<Forecasts> madeBy(long job, String symbol) {
        return forecasts.read(job, symbol);
    }

    /** The last forecasts that one version made for a job, before a stamp. */
    public Forecasts lastMadeBy(long job, ModelVersion model, String symbol, long before, int limit) {
        return forecasts.last(job, model, symbol, before, limit);
    }

    /** Every quantile of every step that a job forecast with this model. */
    public Download csv(long job, String model) {
        return exports.ofJob(job, model, List.of());
    }

    /** The same for a night, with its signals. */
    public Download csv(long job, ForecastResult night) {
        return exports.ofJob(job, night.model(), night.forecasts());
    }

    @Override
    public Download recordCsv(String name, @Nullable String symbol, @Nullable LocalDate from, @Nullable LocalDate to) {
        return exports.ofRecord(models.get(name).ref().name(), symbol, from, to);
    }

    /** For each model that has a live record, the job that made its newest forecasts. */
    public List<Long> newestLiveJobs() {
        return live.names().stream()
                .flatMap(name -> nightly.newestJob(name).stream())
                .toList();
    }
}
