package io.barcast.forecast;

import java.io.InputStream;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Where a training run is saved.
 *
 * @param fingerprint of the bars that the run learns from; a checkpoint of other bars must not be resumed
 * @param latest opens the newest checkpoint, if there is one
 * @param offer is called wherever the run can pause; it saves if that is due, and may throw to stop the run
 */
public record Checkpoints(
        String fingerprint, Supplier<Optional<InputStream>> latest, Consumer<Supplier<InputStream>> offer) {}
