package io.barcast.client;

import io.barcast.support.Download;
import io.barcast.support.Source;
import io.barcast.training.ModelDetails;
import io.barcast.training.ModelListing;
import io.barcast.training.ModelService;
import io.barcast.training.Promotion;
import java.io.InputStream;
import java.util.List;
import java.util.Map;

/** The models of a server. */
public record RemoteModels(RemoteApi api) implements ModelService {
    @Override
    public List<ModelListing> list(long offset, long limit) {
        return api.list(Route.of("models").with("offset", offset).with("limit", limit), ModelListing[].class);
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
}
