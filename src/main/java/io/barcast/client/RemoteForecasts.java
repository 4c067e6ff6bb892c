package io.barcast.client;

import io.barcast.strategy.ForecastService;
import io.barcast.strategy.LiveRecord;
import io.barcast.strategy.NightlyForecast;
import io.barcast.support.Download;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The nightly forecasts of a server. */
public record RemoteForecasts(RemoteApi api) implements ForecastService {
    @Override
    public List<LiveRecord> liveRecords() {
        return api.list(Route.of("forecasts"), LiveRecord[].class);
    }

    @Override
    public Download recordCsv(String name, @Nullable String symbol, @Nullable LocalDate from, @Nullable LocalDate to) {
        return api.download(Route.of("forecasts", name, "csv")
                .with("symbol", symbol)
                .with("from", from)
                .with("to", to));
    }

    @Override
    public LiveRecord liveRecord(String name) {
        return api.get(Route.of("forecasts", name, "record"), LiveRecord.class);
    }

    @Override
    public List<NightlyForecast> forecasts(
            String name, @Nullable String symbol, @Nullable LocalDate from, @Nullable LocalDate to, long limit) {
        return api.list(
                Route.of("forecasts", name)
                        .with("symbol", symbol)
                        .with("from", from)
                        .with("to", to)
                        .with("limit", limit),
                NightlyForecast[].class);
    }
}
