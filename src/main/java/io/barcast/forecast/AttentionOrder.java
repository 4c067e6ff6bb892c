package io.barcast.forecast;

import io.barcast.support.Labelled;

/** Which of a block's two attentions comes first. */
public enum AttentionOrder implements Labelled {
    CHANNEL_FIRST,
    TIME_FIRST
}
