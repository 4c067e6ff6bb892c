package io.barcast.forecast;

import io.barcast.feature.Channel;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns windows into the network's inputs and targets, and its outputs into forecasts, by one recipe. */
public final class Encoder {
    /** Beyond this, a price that is worked out from a log return could overflow. */
    private static final double LARGEST_OUTCOME = 600;

    private final Hyperparameters settings;
    private final Scaling scaling;

    /** Without a prior, the recipe is the reports'. */
    Encoder(Hyperparameters settings, @Nullable Prior prior) {
        this.settings = settings;
        this.scaling = prior != null ? new RobustScaling(settings, prior.shape()) : new PaperScaling(settings);
    }

    /** Scaled inputs as (window, channel, bar). */
    public float[] inputs(Windows windows) {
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
    public Batch batch(Windows windows) {
        int steps = settings.targets().size();
        int levels = settings.quantiles().size();
        float[] residuals = new float[windows.size() * settings.outputs()];
        float[] spreads = new float[windows.size() * steps];
        for (int w = 0; w < windows.size(); w++) {
            if (windows.series()[w].isFlat(windows.anchors()[w])) {
                continue;
            }
            Scaling.Frame frame = frame(windows, w);
            for (int step = 0; step < steps; step++) {
                double target = target(frame, windows, w, step);
                spreads[w * steps + step] = (float) frame.spread()[step];
                for (int output = step * levels; output < (step + 1) * levels; output++) {
                    residuals[w * settings.outputs() + output] = (float) (target - frame.offset()[output]);
                }
            }
        }
        return new Batch(windows.size(), inputs(windows), residuals, spreads);
    }

    /** The {@link Target} that these outputs forecast, as (window, step, quantile). Quantiles never cross. */
    public float[] forecasts(Windows windows, float[] outputs) {
        float[] outcomes = new float[outputs.length];
        for (int w = 0; w < windows.size(); w++) {
            Scaling.Frame frame = frame(windows, w);
            double[] forecast = forecast(frame, outputs, w);
            for (int i = 0; i < forecast.length; i++) {
                double outcome = frame.toOutcome().applyAsDouble(forecast[i]);
                if (!(Math.abs(outcome) < LARGEST_OUTCOME)) {
                    throw new DivergedException("the model gave a forecast that is not a finite, positive number");
                }
                outcomes[w * forecast.length + i] = (float) outcome;
            }
        }
        return outcomes;
    }

    /** The mean pinball loss of these outputs over every step, in the recipe's own unit. */
    public double loss(Windows windows, float[] outputs) {
        int levels = settings.quantiles().size();
        double total = 0;
        for (int w = 0; w < windows.size(); w++) {
            Scaling.Frame frame = frame(windows, w);
            double[] forecast = forecast(frame, outputs, w);
            for (int step = 0; step < settings.targets().size(); step++) {
                total += Scorer.pinball(target(frame, windows, w, step), forecast, step * levels, settings.quantiles());
            }
        }
        return total / windows.size() / settings.targets().size();
    }

    private Scaling.Frame frame(Windows windows, int w) {
        return scaling.frame(windows.series()[w], windows.anchors()[w]);
    }

    private double target(Scaling.Frame frame, Windows windows, int w, int step) {
        double outcome = windows.series()[w].outcome(
                windows.anchors()[w], settings.targets().get(step));
        return frame.fromOutcome().applyAsDouble(outcome);
    }

    private double[] forecast(Scaling.Frame frame, float[] outputs, int w) {
        int levels = settings.quantiles().size();
        double[] forecast = new double[settings.outputs()];
        Arrays.setAll(forecast, i -> frame.offset()[i] + frame.spread()[i / levels] * outputs[w * forecast.length + i]);
        for (int from = 0; from < forecast.length; from += levels) {
            Arrays.sort(forecast, from, from + levels);
        }
        return forecast;
    }
}
