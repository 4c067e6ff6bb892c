package io.barcast.forecast;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Named float32 arrays. {@code values} holds them one after another, in the order of {@code entries}. */
public record Weights(List<Entry> entries, float[] values) {
    public static final Weights NONE = new Weights(List.of(), new float[0]);

    public record Entry(String name, long... shape) {
        public int size() {
            return Math.toIntExact(Arrays.stream(shape).reduce(1, Math::multiplyExact));
        }
    }

    public int size() {
        return values.length;
    }

    public boolean areFinite() {
        return IntStream.range(0, values.length).allMatch(i -> Float.isFinite(values[i]));
    }
}
