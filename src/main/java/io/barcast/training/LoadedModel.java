package io.barcast.training;

import io.barcast.forecast.Forecaster;
import io.barcast.forecast.Windows;
import io.barcast.queue.JobContext;
import io.barcast.tensor.Compute;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

/** A forecaster within a job: it computes on the job's hardware, and the job's log says what ran. */
public final class LoadedModel implements AutoCloseable {
    private final Forecaster forecaster;
    private final Supplier<Compute> compute;

    /** {@code name} is for the log. */
    LoadedModel(String name, Forecaster whole, JobContext context) {
        Optional<Forecaster> base = whole.unchangedBase();
        if (base.isPresent()) {
            context.progress().log("forecasting with " + name + ", whose network adds nothing to its prior");
        }
        forecaster = base.orElse(whole);
        compute = () -> {
            Compute chosen = context.compute().get();
            context.progress().log("forecasting with " + name + " (" + chosen + ")");
            return chosen;
        };
    }

    public static LoadedModel of(ModelStore models, ModelVersion version, JobContext context) {
        return new LoadedModel(version.ref().toString(), new ModelFiles(models).load(version), context);
    }

    /** As (window, step, quantile). {@code progress} hears what share of the windows is done. */
    public float[] forecasts(Windows windows, DoubleConsumer progress) {
        return forecaster.predict(windows, compute, progress);
    }

    @Override
    public void close() {
        forecaster.close();
    }
}
