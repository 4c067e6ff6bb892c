package io.barcast.store;

import io.barcast.model.ModelCard;
import io.barcast.model.ModelRef;

/** One immutable result of training. {@code weights} is the id of its safetensors blob. */
public record ModelVersion(long id, ModelRef ref, long job, ModelCard card, long weights) {}
