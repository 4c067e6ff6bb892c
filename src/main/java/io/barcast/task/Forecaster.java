package io.barcast.task;

import io.barcast.model.Encoder;
import io.barcast.model.ModelCard;
import io.barcast.model.Windows;
import io.barcast.network.Layout;
import io.barcast.network.Runner;
import io.barcast.store.ModelStore;
import io.barcast.store.ModelVersion;
import io.barcast.tensor.Compute;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** A model's network, loaded and ready to forecast. One that would only answer zero is not run. */
final class Forecaster implements AutoCloseable {
    private final Encoder encoder;
    private final int outputs;
    private final @Nullable Runner runner;

    /** {@code name} is for the log. */
    Forecaster(String name, ModelCard card, float[] weights, JobContext context) {
        encoder = card.encoder();
        outputs = card.settings().outputs();
        if (new Layout(card.settings()).isSilent(weights)) {
            context.progress().log("forecasting with " + name + ", whose network adds nothing to its prior");
            runner = null;
        } else {
            Compute compute = context.compute().get();
            context.progress().log("forecasting with " + name + " (" + compute + ")");
            runner = new Runner(card.settings(), weights, compute);
        }
    }

    static Forecaster of(ModelStore models, ModelVersion version, JobContext context) {
        return new Forecaster(
                version.ref().toString(), version.card(), new ModelFiles(models).weights(version), context);
    }

    /** As (window, step, quantile). {@code progress} hears what share of the windows is done. */
    float[] forecasts(Windows windows, DoubleConsumer progress) {
        var done = new AtomicInteger();
        return encoder.forecasts(
                windows,
                runner == null
                        ? new float[windows.size() * outputs]
                        : runner.outputs(
                                windows,
                                encoder,
                                count -> progress.accept((double) done.addAndGet(count) / windows.size())));
    }

    @Override
    public void close() {
        if (runner != null) {
            runner.close();
        }
    }
}
