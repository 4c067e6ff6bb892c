package io.barcast.forecast;

import static io.barcast.support.InvalidInputException.require;
import static io.barcast.support.InvalidInputException.requireBetween;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.feature.Channel;
import io.barcast.feature.Features;
import io.barcast.market.Dataset;
import io.barcast.market.Interval;
import io.barcast.market.Symbols;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.StrictReader;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every number that shapes a model and its training. {@link Overrides} describes them.
 *
 * @param targets how many bars ahead each forecast step lies, rising
 */
public record Hyperparameters(
        Interval interval,
        boolean regularHours,
        boolean dropZeroVolume,
        int fillDays,
        boolean dropHalfDays,
        int channels,
        List<String> covariates,
        int context,
        int patch,
        int width,
        int layers,
        int heads,
        AttentionOrder attentionOrder,
        int headWidth,
        double dropout,
        Target target,
        List<Integer> targets,
        List<Double> quantiles,
        boolean learnedScale,
        int stride,
        int batch,
        LearningSchedule schedule,
        double learningRate,
        double finalLearningRate,
        int warmupSteps,
        double weightDecay,
        double clipNorm,
        int epochs,
        int patience,
        @Nullable Integer maxSteps,
        @Nullable Integer maxSeconds,
        int minBars,
        int validationWindows) {

    private static final long MOST_BLOCK_WEIGHTS = 400_000_000;
    private static final int MOST_PATCHES = 512;
    private static final int MOST_COVARIATES = 16;

    public Hyperparameters {
        require(channels == Features.SMALL_SET || channels == Features.FULL_SET, "channels", "must be 12 or 24");
        requireBetween("fillDays", fillDays, 0, 10);
        requireBetween("context", context, 4, 4096);
        requireBetween("patch", patch, 1, context);
        require(context % patch == 0, "patch", patch + " must divide the context, " + context);
        require(context / patch <= MOST_PATCHES, "patch", "must cut the context into at most 512 patches");
        requireBetween("width", width, 2, 4096);
        requireBetween("layers", layers, 1, 64);
        require(16L * width * width * layers <= MOST_BLOCK_WEIGHTS, "width", "gives over 400 million weights");
        requireBetween("heads", heads, 1, width);
        require(width % heads == 0, "heads", heads + " must divide the width, " + width);
        requireBetween("headWidth", headWidth, 1, 8192);
        requireBetween("dropout", dropout, 0, 0.9);
        require(rises(targets, 0, 1001), "targets", "must be 1 to 64 rising bar counts, each from 1 to 1000");
        require(rises(quantiles, 0, 1), "quantiles", "must be 1 to 64 rising levels between 0 and 1");
        require(quantiles.contains(0.5), "quantiles", "must include 0.5, from which signals are made");
        requireBetween("stride", stride, 1, 100_000);
        requireBetween("batch", batch, 1, 8192);
        require(learningRate > 0 && learningRate <= 1000, "learningRate", "must be above 0 and at most 1000");
        requireBetween("finalLearningRate", finalLearningRate, 0, 1000);
        requireBetween("warmupSteps", warmupSteps, 0, 1e9);
        requireBetween("weightDecay", weightDecay, 0, 10);
        require(clipNorm > 0 && Double.isFinite(clipNorm), "clipNorm", "must be above 0");
        requireBetween("epochs", epochs, 1, 100_000);
        requireBetween("patience", patience, 1, 100_000);
        requireBetween("maxSteps", maxSteps, 1, 1e9);
        requireBetween("maxSeconds", maxSeconds, 1, 1e8);
        requireBetween("minBars", minBars, 0, 1e9);
        requireBetween("validationWindows", validationWindows, 1, 1e7);
        // Models of format 1 name neither.
        target = requireNonNullElse(target, Target.CLOSE);
        covariates = normalized(requireNonNullElse(covariates, List.of()));
        targets = List.copyOf(targets);
        quantiles = List.copyOf(quantiles);
    }

    private static List<String> normalized(List<String> covariates) {
        require(covariates.size() <= MOST_COVARIATES, "covariates", "may list at most " + MOST_COVARIATES + " symbols");
        try {
            return covariates.stream().map(Symbols::normalize).distinct().toList();
        } catch (InvalidInputException e) {
            throw e.under("covariates");
        }
    }

    private static boolean rises(List<? extends Number> values, double above, double below) {
        double previous = above;
        for (Number value : values) {
            if (!(value.doubleValue() > previous && value.doubleValue() < below)) {
                return false;
            }
            previous = value.doubleValue();
        }
        return !values.isEmpty() && values.size() <= 64;
    }

    public Hyperparameters with(Overrides overrides) {
        ObjectNode merged = Json.MAPPER.valueToTree(this);
        merged.setAll(Json.MAPPER.<ObjectNode>valueToTree(overrides));
        try {
            return StrictReader.bind(merged, Hyperparameters.class);
        } catch (InvalidInputException e) {
            throw e.under("overrides");
        }
    }

    /** How stored bars are cleaned before the model reads them. */
    public Dataset dataset() {
        return new Dataset(dropZeroVolume, fillDays, dropHalfDays);
    }

    /** Bars from the last input to the last target. */
    public int horizon() {
        return targets.get(targets.size() - 1);
    }

    /** Values forecast for each window: every quantile of every step. */
    public int outputs() {
        return targets.size() * quantiles.size();
    }

    /** The position among a window's outputs of the last step's median. */
    public int lastMedian() {
        return outputs() - quantiles.size() + quantiles.indexOf(0.5);
    }

    /** A symbol's own channels, and one for each covariate. */
    public int inputChannels() {
        return channels + covariates.size();
    }

    public List<String> channelNames() {
        return Stream.concat(Channel.first(channels).stream().map(Channel::header), covariates.stream())
                .toList();
    }

    /** Whether two models forecast the same thing, so that their scores can be compared. */
    public boolean forecastsLike(Hyperparameters other) {
        return interval == other.interval
                && target == other.target
                && horizon() == other.horizon()
                && quantiles.equals(other.quantiles);
    }

    public int patches() {
        return context / patch;
    }

    /** The bars that a symbol needs before its first forecast can be made. */
    public int leastHistory() {
        return Features.warmUp(channels) + context;
    }
}
