package io.barcast.forecast;

import static io.barcast.support.InvalidInputException.require;
import static io.barcast.support.InvalidInputException.requireBetween;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.feature.Channel;
import io.barcast.feature.FeatureSet;
import io.barcast.market.Dataset;
import io.barcast.market.Interval;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.StrictReader;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** Every number that shapes a model and its training. In JSON the fields of its parts stand side by side. */
public record Hyperparameters(
        @JsonUnwrapped InputSettings inputs,
        @JsonUnwrapped NetworkSettings network,

        @Schema(description = "What is forecast: the close, or the volatility up to it.")
        Target target,

        @Schema(description = "Bars ahead of each forecast step, rising.")
        List<Integer> targets,

        @Schema(description = "Rising levels that include 0.5.")
        List<Double> quantiles,

        @Schema(description = "Whether the robust recipe fits its starting band to recent moves and ranges.")
        boolean learnedScale,

        @JsonUnwrapped TrainingSettings training) {

    public Hyperparameters {
        int context = inputs.context();
        requireBetween("patch", network.patch(), 1, context);
        require(context % network.patch() == 0, "patch", network.patch() + " must divide the context, " + context);
        require(context / network.patch() <= 512, "patch", "must cut the context into at most 512 patches");
        require(rises(targets, 0, 1001), "targets", "must be 1 to 64 rising bar counts, each from 1 to 1000");
        require(rises(quantiles, 0, 1), "quantiles", "must be 1 to 64 rising levels between 0 and 1");
        require(quantiles.contains(0.5), "quantiles", "must include 0.5, from which signals are made");
        requireNonNull(target);
        targets = List.copyOf(targets);
        quantiles = List.copyOf(quantiles);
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

    public Interval interval() {
        return inputs.interval();
    }

    public boolean regularHours() {
        return inputs.regularHours();
    }

    public FeatureSet features() {
        return FeatureSet.ofSize(inputs.channels());
    }

    public List<String> covariates() {
        return inputs.covariates();
    }

    public int context() {
        return inputs.context();
    }

    /** How stored bars are cleaned before the model reads them. */
    public Dataset dataset() {
        return new Dataset(inputs.dropZeroVolume(), inputs.fillDays(), inputs.dropHalfDays());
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
        return inputs.channels() + covariates().size();
    }

    public List<String> channelNames() {
        return Stream.concat(features().channels().stream().map(Channel::header), covariates().stream())
                .toList();
    }

    /** Whether two models forecast the same thing, so that their scores can be compared. */
    public boolean forecastsLike(Hyperparameters other) {
        return interval() == other.interval()
                && target == other.target
                && horizon() == other.horizon()
                && quantiles.equals(other.quantiles);
    }

    public int patches() {
        return context() / network.patch();
    }

    /** The bars that a symbol needs before its first forecast can be made. */
    public int leastHistory() {
        return features().warmUp() + context();
    }
}
