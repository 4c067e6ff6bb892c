package io.barcast.training;

import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Preset;
import io.barcast.forecast.Provenance;
import io.barcast.forecast.Splits;
import io.barcast.forecast.model.Recipe;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A model version as users read it.
 *
 * @param job the job that trained it; null if it was imported
 * @param seenUntil the last date that it was trained or validated on
 * @param provenance null if it was imported without one
 */
public record ModelDetails(
        String model,
        boolean promoted,
        @Nullable Long job,
        Instant createdAt,
        Preset preset,
        Recipe recipe,
        long seed,
        List<String> symbols,
        List<String> heldOut,
        Splits splits,
        LocalDate seenUntil,
        double threshold,
        boolean generated,
        String calendar,
        Hyperparameters settings,
        @Nullable Provenance provenance) {}
