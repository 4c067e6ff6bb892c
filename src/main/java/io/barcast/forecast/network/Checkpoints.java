package io.barcast.forecast.network;

import java.util.Optional;
import java.util.function.Supplier;

/** Where a training run is saved, and when. */
public interface Checkpoints {
    Checkpoints NONE = new Checkpoints() {
        @Override
        public Optional<TrainingState> restore() {
            return Optional.empty();
        }

        @Override
        public void offer(Supplier<TrainingState> state) {}
    };

    Optional<TrainingState> restore();

    /** Called between steps and between parts of validation. It may save the state, and may throw to stop the run. */
    void offer(Supplier<TrainingState> state);
}
