package io.barcast.forecast.prior;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.forecast.Baselines;
import io.barcast.forecast.FitResult;
import io.barcast.forecast.FittedBaselines;
import io.barcast.forecast.Forecaster;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Safetensors;
import io.barcast.forecast.Target;
import io.barcast.forecast.TrainingRun;
import io.barcast.forecast.TrainingSet;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Seeds;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fits candidate priors on the training range, and keeps the one that does best on validation. */
public final class PriorKind implements Forecaster.Kind {

    /** {@code data} has the prior's scale worked out, for a forecaster that builds on it. */
    public record Choice(Prior prior, TrainingSet data) {}

    @Override
    public FitResult fit(TrainingRun run) {
        return run.validate(choose(run).prior());
    }

    public Choice choose(TrainingRun run) {
        TrainingSet data = run.data();
        Hyperparameters settings = data.settings();
        Prior plain = Prior.plain(settings, run.baselines());
        if (!settings.learnedScale()) {
            return new Choice(plain, data);
        }
        LearnedScale scale =
                LearnedScale.fit(data.training(), run.baselines(), settings, Seeds.stream(run.seed(), "scale"));
        TrainingSet scaled = data.map(series -> scale.applyTo(series, settings));
        Baselines shape = Baselines.fit(scaled, run.baselines().halfLife());
        List<FittedBaselines> candidates = new ArrayList<>();
        candidates.add(new FittedBaselines(data, plain.state().shape()));
        candidates.add(
                new FittedBaselines(scaled, Prior.plain(settings, shape).state().shape()));
        // An intraday median only repeats past overnight drift, so it stays at zero. A daily or weekly one may persist.
        if (settings.target() == Target.CLOSE && !settings.interval().isIntraday()) {
            candidates.add(new FittedBaselines(data, run.baselines()));
            candidates.add(new FittedBaselines(scaled, shape));
        }
        FittedBaselines best = FittedBaselines.best(candidates.stream(), run.seed());
        var state = new Prior.State(best.baselines(), best.data().equals(scaled) ? scale : null);
        return new Choice(new Prior(settings, state), best.data());
    }

    @Override
    public Prior load(Hyperparameters settings, @Nullable ObjectNode saved, Safetensors weights) {
        Prior.State state = saved == null ? null : Json.convert(saved, Prior.State.class);
        if (state == null
                || !state.shape().fits(settings)
                || (state.scale() != null && !state.scale().isWhole())) {
            throw new InvalidInputException("file", "the parts of its model card do not agree");
        }
        return new Prior(settings, state);
    }
}
