package io.barcast.training;

import io.barcast.forecast.Encoder;
import io.barcast.forecast.ModelCard;
import io.barcast.forecast.Windows;
import io.barcast.forecast.network.Layout;
import io.barcast.forecast.network.Runner;
import io.barcast.queue.JobContext;
import io.barcast.tensor.Compute;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** A model's network, loaded and ready to forecast. One that would only answer zero is not run. */
public final class LoadedModel implements AutoCloseable {
    private final Encoder encoder;
    private final int outputs;
    private final @Nullable Runner runner;

    /** {@code name} is for the log. */
    LoadedModel(String name, ModelCard card, float[] weights, JobContext context) {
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

    public static LoadedModel of(ModelStore models, ModelVersion version, JobContext context) {
        return new LoadedModel(
                version.ref().toString(), version.card(), new ModelFiles(models).weights(version), context);
    }

    /** As (window, step, quantile). {@code progress} hears what share of the windows is done. */
    public float[] forecasts(Windows windows, DoubleConsumer progress) {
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
