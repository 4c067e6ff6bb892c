package io.barcast.client;

import io.barcast.strategy.Strategy;
import io.barcast.strategy.StrategyService;
import io.barcast.strategy.StrategySpec;
import io.barcast.support.Download;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The strategies of a server. */
public record RemoteStrategies(RemoteApi api) implements StrategyService {
    @Override
    public List<Strategy> list() {
        return api.list(Route.of("strategies"), Strategy[].class);
    }

    @Override
    public Strategy get(String name, @Nullable Integer book) {
        return api.get(Route.of("strategies", name).with("book", book), Strategy.class);
    }

    @Override
    public Strategy put(StrategySpec spec, boolean unchecked) {
        return api.put(Route.of("strategies", spec.name()).with("unchecked", unchecked), spec, Strategy.class);
    }

    @Override
    public void check(StrategySpec spec) {
        api.post(Route.of("strategies", spec.name(), "check"), Map.of(), RemoteApi.json(spec), StrategySpec.class);
    }

    @Override
    public void delete(String name) {
        api.delete(Route.of("strategies", name));
    }

    @Override
    public Download csv(String name, @Nullable Integer book, Strategy.File file) {
        return api.download(Route.of("strategies", name, file).with("book", book));
    }
}
