package io.barcast.training;

import io.barcast.forecast.network.Checkpoints;
import io.barcast.forecast.network.TrainingState;
import io.barcast.queue.JobContext;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.Supplier;

/** Ties a training run's checkpoints to the bars that it learns from. */
record TrainingCheckpoints(JobContext context, String fingerprint) implements Checkpoints {
    @Override
    public Optional<TrainingState> restore() {
        return context.checkpoint().open().flatMap(bytes -> {
            try (bytes) {
                Optional<TrainingState> state = TrainingState.read(bytes, fingerprint);
                context.progress()
                        .log(
                                state.map(found -> "resuming from step "
                                                + found.position().step())
                                        .orElse(
                                                "starting over: bars in the job's range, or Barcast's checkpoint format, changed since the checkpoint"));
                return state;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    @Override
    public void offer(Supplier<TrainingState> state) {
        context.checkpoint().offer(() -> state.get().open(fingerprint));
    }
}
