package io.barcast.forecast;

import io.barcast.support.Progress;
import io.barcast.tensor.Compute;
import io.barcast.tensor.Torch;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Training runs outside a job. */
public final class Runs {
    public static final Supplier<Compute> TWO_THREADS = () -> Torch.choose(null, null, 2);
    public static final Checkpoints NO_CHECKPOINTS = new Checkpoints("bars", Optional::empty, unused -> {});

    private Runs() {}

    public static TrainingRun of(TrainingSet data) {
        return of(data, 1, TWO_THREADS, point -> {}, NO_CHECKPOINTS);
    }

    public static TrainingRun of(
            TrainingSet data,
            long seed,
            Supplier<Compute> compute,
            Consumer<LearningCurve.Point> curve,
            Checkpoints checkpoints) {
        FittedBaselines fitted = FittedBaselines.of(data, seed);
        return new TrainingRun(
                fitted.data(), fitted.baselines(), seed, null, compute, Progress.NONE, curve, checkpoints);
    }
}
