package io.barcast.training;

import io.barcast.forecast.ModelRef;
import io.barcast.forecast.model.ModelCard;
import org.jspecify.annotations.Nullable;

/**
 * One immutable result of training.
 *
 * @param job null if it was imported
 * @param weights the id of its safetensors blob
 */
public record ModelVersion(long id, ModelRef ref, @Nullable Long job, ModelCard card, long weights) {}
