package io.barcast.training;

import io.barcast.forecast.LearningCurve;
import io.barcast.queue.Job;
import io.barcast.queue.JobState;
import io.barcast.support.Download;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** The models of a database. */
public final class StoredModels implements ModelService {
    private static final String SAFETENSORS = "application/octet-stream";

    private final ModelStore models;
    private final PromotionStore promotions;
    private final LearningCurveStore curves;

    public StoredModels(Jdbi jdbi) {
        models = new ModelStore(jdbi);
        promotions = new PromotionStore(jdbi, models);
        curves = new LearningCurveStore(jdbi);
    }

    @Override
    public List<ModelListing> list(long offset, long limit) {
        InvalidInputException.requireBetween("offset", offset, 0, Integer.MAX_VALUE);
        InvalidInputException.requireBetween("limit", limit, 1, MOST_LISTED);
        return models.list(offset, limit);
    }

    @Override
    public ModelDetails get(String model) {
        return models.details(model);
    }

    @Override
    public List<Promotion> promotions(String model) {
        return history(version(model).ref().name());
    }

    @Override
    public Promotion promote(String model) {
        return promotions.promote(model);
    }

    @Override
    public Promotion rollBack(String name) {
        return promotions.rollBack(name);
    }

    @Override
    public Download export(String model) {
        byte[] file = new ModelFiles(models).export(model);
        return new Download(SAFETENSORS, out -> out.write(file));
    }

    @Override
    public ModelDetails importAs(String name, Source file) {
        try (InputStream in = file.open()) {
            return new ModelFiles(models).importAs(name, in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For a page, which may be stale: it refuses unless the name's history still has this many entries. */
    public void rollBack(String name, @Nullable Long seenEntries) {
        promotions.rollBack(name, seenEntries);
    }

    /** A name alone means its promoted version. */
    public ModelVersion version(String model) {
        return models.get(model);
    }

    /** Like {@link #promotions}, but empty for a name that has no promoted version. */
    public List<Promotion> history(String name) {
        return promotions.history(name);
    }

    /** The names that follow this one. Those that a sweep or a walk-forward made count only {@code withExperiments}. */
    public List<ModelFamily> families(String after, int limit, boolean withExperiments) {
        return models.families(after, limit, withExperiments);
    }

    /** 0 if the name has none. */
    public int newestVersion(String name) {
        return models.newestVersion(name);
    }

    /** The version's file as it is stored: with its card, and without its provenance. */
    public Download weights(String model) {
        ModelVersion version = version(model);
        return new Download(SAFETENSORS, out -> models.weights(version).transferTo(out));
    }

    /** A training job's whole curve once it has succeeded, and until then that of its latest attempt. */
    public List<LearningCurve.Point> learningCurve(Job job) {
        return job.state() == JobState.SUCCEEDED
                ? job.resultAs(TrainResult.class).curve()
                : curves.latest(job.id());
    }

    /** By name, the windows a second of its latest training. */
    public Map<String, Double> trainingSpeeds() {
        return models.trainingSpeeds();
    }
}
