package io.barcast.task;

import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.model.Encoder;
import io.barcast.model.Hyperparameters;
import io.barcast.model.ModelCard;
import io.barcast.model.Windows;
import io.barcast.network.Layout;
import io.barcast.network.Runner;
import io.barcast.network.Safetensors;
import io.barcast.store.BarStore;
import io.barcast.store.ModelStore;
import io.barcast.store.ModelVersion;
import io.barcast.store.StoredSeries;
import io.barcast.tensor.Compute;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.function.IntConsumer;

/** A stored model version, loaded and ready to forecast. */
final class Forecaster implements AutoCloseable {
    private final Encoder encoder;
    private final Runner runner;

    Forecaster(ModelStore models, ModelVersion version, JobContext context) {
        Hyperparameters settings = version.card().settings();
        Compute compute = context.compute().get();
        context.progress().log("forecasting with " + version.ref() + " (" + compute + ")");
        encoder = version.card().encoder();
        try (InputStream in = models.weights(version)) {
            runner = new Runner(settings, Safetensors.read(new Layout(settings), in.readAllBytes()), compute);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The bars that this model needs to forecast in the range. */
    static Bars load(BarStore bars, ModelCard model, StoredSeries series, DateRange range) {
        return bars.loadFor(series, range, model.settings(), model.preset().scalesBySymbol(model.recipe()));
    }

    static String tooShort(Bars bars, Hyperparameters settings) {
        return "is too short: it has " + bars.size() + " bars, and a forecast needs " + settings.leastHistory();
    }

    /** Log returns as (window, step, quantile). {@code finished} hears the size of each part that is done. */
    float[] logReturns(Windows windows, IntConsumer finished) {
        return encoder.logReturns(windows, runner.outputs(windows, encoder, finished));
    }

    @Override
    public void close() {
        runner.close();
    }
}
