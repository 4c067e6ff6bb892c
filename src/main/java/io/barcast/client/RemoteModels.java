package io.barcast.client;

import io.barcast.strategy.LiveRecord;
import io.barcast.strategy.NightlyForecast;
import io.barcast.support.Download;
import io.barcast.support.Source;
import io.barcast.training.ModelDetails;
import io.barcast.training.ModelService;
import io.barcast.training.ModelStore;
import io.barcast.training.Promotion;
import java.io.InputStream;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The models of a server. */
public record RemoteModels(RemoteApi api) implements ModelService {
    @Override
    public List<ModelStore.Listing> list(long offset, long limit) {
        return api.list(Route.of("models").with("offset", offset).with("limit", limit), ModelStore.Listing[].class);
    }

    @Override
    public ModelDetails get(String model) {
        return api.get(Route.of("models", model), ModelDetails.class);
    }

    @Override
    public List<Promotion> promotions(String model) {
        return api.list(Route.of("models", model, "promotions"), Promotion[].class);
    }

    @Override
    public Promotion promote(String model) {
        return api.post(Route.of("models", model, "promote"), Promotion.class);
    }

    @Override
    public Promotion rollBack(String name) {
        return api.post(Route.of("models", name, "rollback"), Promotion.class);
    }

    @Override
    public Download export(String model) {
        return api.download(Route.of("models", model, "export"));
    }

    @Override
    public ModelDetails importAs(String name, Source file) {
        var content = new Download("application/octet-stream", out -> {
            try (InputStream in = file.open()) {
                in.transferTo(out);
            }
        });
        return api.post(Route.of("models", name, "import"), Map.of(), content, ModelDetails.class);
    }

    @Override
    public List<LiveRecord> liveRecords() {
        return api.list(Route.of("forecasts"), LiveRecord[].class);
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
