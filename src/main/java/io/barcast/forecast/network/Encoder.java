package io.barcast.forecast.network;

import io.barcast.feature.Channel;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Moments;
import io.barcast.forecast.ScaledForecast;
import io.barcast.forecast.Target;
import io.barcast.forecast.Windows;
import io.barcast.forecast.prior.Prior;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns windows into the network's inputs and targets, and its outputs into forecasts, by one scaling. */
final class Encoder {

    private final Hyperparameters settings;
    private final Scaling scaling;

    /** Without a prior, the scaling is the papers'. */
    Encoder(Hyperparameters settings, @Nullable Prior prior) {
        this.settings = settings;
        this.scaling = prior != null ? new RobustScaling(settings, prior.state().shape()) : new PaperScaling(settings);
    }

    /** Scaled inputs as (window, channel, bar). */
    float[] inputs(Windows windows) {
        List<Channel> channels = settings.features().channels();
        double[] window = new double[settings.context()];
        float[] inputs = new float[windows.size() * settings.inputChannels() * window.length];
        int at = 0;
        for (int w = 0; w < windows.size(); w++) {
            for (Channel channel : channels) {
                windows.series()[w].copy(channel, windows.anchors()[w], window);
                scaling.scale(windows.series()[w], windows.anchors()[w], channel, window);
                for (double value : window) {
                    inputs[at++] = (float) value;
                }
            }
            for (int covariate = 0; covariate < settings.covariates().size(); covariate++) {
                windows.series()[w].copyCovariate(covariate, windows.anchors()[w], window);
                Moments moments = Moments.of(window, 0, window.length);
                for (double value : window) {
                    inputs[at++] = (float) moments.score(value);
                }
            }
        }
        return inputs;
    }

    /** Inputs with their targets. A flat window keeps zeros there, and so teaches nothing. */
    Batch batch(Windows windows) {
        int steps = settings.targets().size();
        int levels = settings.quantiles().size();
        float[] residuals = new float[windows.size() * settings.outputs()];
        float[] spreads = new float[windows.size() * steps];
        for (int w = 0; w < windows.size(); w++) {
            if (windows.series()[w].isFlat(windows.anchors()[w])) {
                continue;
            }
            Scaling.Frame frame = scaling.frame(windows.series()[w], windows.anchors()[w]);
            for (int step = 0; step < steps; step++) {
                double target = frame.offset()
                        .fromOutcome()
                        .applyAsDouble(windows.outcome(w, settings.targets().get(step)));
                spreads[w * steps + step] = (float) frame.spread()[step];
                for (int output = step * levels; output < (step + 1) * levels; output++) {
                    residuals[w * settings.outputs() + output] =
                            (float) (target - frame.offset().quantiles()[output]);
                }
            }
        }
        return new Batch(windows.size(), inputs(windows), residuals, spreads);
    }

    /** The {@link Target} that these outputs forecast, as (window, step, quantile). */
    float[] forecasts(Windows windows, float[] outputs) {
        return ScaledForecast.outcomes(windows, settings, w -> decode(windows, outputs, w));
    }

    double loss(Windows windows, float[] outputs) {
        return ScaledForecast.loss(windows, settings, w -> decode(windows, outputs, w));
    }

    private ScaledForecast decode(Windows windows, float[] outputs, int w) {
        Scaling.Frame frame = scaling.frame(windows.series()[w], windows.anchors()[w]);
        ScaledForecast offset = frame.offset();
        int levels = settings.quantiles().size();
        double[] quantiles = new double[settings.outputs()];
        Arrays.setAll(
                quantiles, i -> offset.quantiles()[i] + frame.spread()[i / levels] * outputs[w * quantiles.length + i]);
        return new ScaledForecast(quantiles, offset.fromOutcome(), offset.toOutcome());
    }
}
