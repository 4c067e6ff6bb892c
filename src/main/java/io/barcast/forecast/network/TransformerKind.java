package io.barcast.forecast.network;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.forecast.FitResult;
import io.barcast.forecast.Forecaster;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Safetensors;
import io.barcast.forecast.TrainingRun;
import io.barcast.forecast.Weights;
import io.barcast.forecast.prior.Prior;
import io.barcast.forecast.prior.PriorKind;
import io.barcast.support.InvalidInputException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Trains and loads the transformer.
 *
 * @param priors fits the prior that the network corrects; null for a network on the papers' z-scores
 */
public record TransformerKind(@Nullable PriorKind priors) implements Forecaster.Kind {

    @Override
    public FitResult fit(TrainingRun run) {
        Hyperparameters settings = run.data().settings();
        var network = new Network(settings);
        float[] weights = run.warmStart() != null
                ? run.warmStart().save().weights().values()
                : network.layout().initialWeights(run.seed(), priors == null ? List.of() : network.outputParameters());
        if (priors == null) {
            return new Trainer(run, new Transformer(settings, null, weights)).train();
        }
        PriorKind.Choice chosen = priors.choose(run);
        return new Trainer(run.with(chosen.data()), new Transformer(settings, chosen.prior(), weights)).train();
    }

    @Override
    public Forecaster load(Hyperparameters settings, @Nullable ObjectNode state, Safetensors file) {
        InvalidInputException.require(
                priors != null || state == null, "file", "the parts of its model card do not agree");
        Prior prior = priors == null ? null : priors.load(settings, state, file);
        return new Transformer(
                settings,
                prior,
                file.read(new Network(settings).layout().entries()).values());
    }

    @Override
    public Optional<String> whyNoWarmStart(Hyperparameters from, Hyperparameters to) {
        return Arrays.deepEquals(shapes(from), shapes(to))
                        && from.network().heads() == to.network().heads()
                        && from.network().attentionOrder() == to.network().attentionOrder()
                ? Optional.empty()
                : Optional.of("has a network of another shape");
    }

    private static Object[] shapes(Hyperparameters settings) {
        return new Network(settings)
                .layout().entries().stream().map(Weights.Entry::shape).toArray();
    }
}
