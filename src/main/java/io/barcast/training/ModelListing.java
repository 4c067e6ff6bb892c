package io.barcast.training;

import io.barcast.forecast.Preset;
import io.barcast.forecast.model.Recipe;
import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A version as it is listed.
 *
 * @param job the job that trained it; null if it was imported
 * @param relativeLoss its validation loss over the seasonal baseline's
 */
@Schema(name = "Listing")
public record ModelListing(
        String name,
        int version,
        boolean promoted,
        @Nullable Long job,
        Preset preset,
        Recipe recipe,
        @Nullable Double relativeLoss,
        boolean generated,
        Instant createdAt) {}
