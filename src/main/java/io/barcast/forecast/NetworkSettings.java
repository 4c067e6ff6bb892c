package io.barcast.forecast;

import static io.barcast.support.InvalidInputException.require;
import static io.barcast.support.InvalidInputException.requireBetween;

import io.barcast.support.Labelled;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** The transformer's size and shape. */
public record NetworkSettings(
        @Schema(description = "Bars in a token; divides the context.")
        int patch,

        @Schema(description = "Size of a token.") int width,
        @Schema(description = "Transformer blocks.") int layers,

        @Schema(description = "Attention heads; divides the width.")
        int heads,

        AttentionOrder attentionOrder,

        @Schema(description = "Hidden size of the quantile head.")
        int headWidth,

        @Schema(description = "The share of activations dropped in training.")
        double dropout) {

    /** Which of a block's two attentions comes first. */
    public enum AttentionOrder implements Labelled {
        CHANNEL_FIRST,
        TIME_FIRST
    }

    public NetworkSettings {
        requireBetween("width", width, 2, 4096);
        requireBetween("layers", layers, 1, 64);
        require(16L * width * width * layers <= 400_000_000, "width", "gives over 400 million weights");
        requireBetween("heads", heads, 1, width);
        require(width % heads == 0, "heads", heads + " must divide the width, " + width);
        requireBetween("headWidth", headWidth, 1, 8192);
        requireBetween("dropout", dropout, 0, 0.9);
    }
}
