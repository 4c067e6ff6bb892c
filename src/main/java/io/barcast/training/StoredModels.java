package io.barcast.training;

import io.barcast.strategy.LiveRecord;
import io.barcast.strategy.NightlyForecast;
import io.barcast.strategy.Stores;
import io.barcast.support.Download;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The models of a database. */
public record StoredModels(Stores stores) implements ModelService {
    @Override
    public List<ModelStore.Listing> list(long offset, long limit) {
        InvalidInputException.requireBetween("offset", offset, 0, Integer.MAX_VALUE);
        InvalidInputException.requireBetween("limit", limit, 1, MOST_LISTED);
        return stores.models().list(offset, limit);
    }

    @Override
    public ModelDetails get(String model) {
        return stores.models().details(model);
    }

    @Override
    public List<Promotion> promotions(String model) {
        return stores.promotions().history(nameOf(model));
    }

    @Override
    public Promotion promote(String model) {
        return stores.promotions().promote(model);
    }

    @Override
    public Promotion rollBack(String name) {
        return stores.promotions().rollBack(name);
    }

    @Override
    public Download export(String model) {
        byte[] file = new ModelFiles(stores.models()).export(model);
        return new Download("application/octet-stream", out -> out.write(file));
    }

    @Override
    public ModelDetails importAs(String name, Source file) {
        try (InputStream in = file.open()) {
            return new ModelFiles(stores.models()).importAs(name, in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public List<LiveRecord> liveRecords() {
        return stores.live().names().stream().map(this::liveRecord).toList();
    }

    @Override
    public LiveRecord liveRecord(String name) {
        return stores.live().of(name);
    }

    @Override
    public List<NightlyForecast> forecasts(
            String name, @Nullable String symbol, @Nullable LocalDate from, @Nullable LocalDate to, long limit) {
        return stores.nightly().list(nameOf(name), symbol, from, to, limit);
    }

    private String nameOf(String model) {
        return stores.models().get(model).ref().name();
    }
}
