package io.barcast.forecast;

import io.barcast.support.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An ordered list of windows, from any number of series. */
public record Windows(Series[] series, int[] anchors) {

    public static Windows of(Series series, int[] anchors) {
        Series[] same = new Series[anchors.length];
        Arrays.fill(same, series);
        return new Windows(same, anchors);
    }

    /**
     * One epoch's windows in shuffled order; every epoch has equally many.
     *
     * @param varyOffsets whether each series starts at a drawn offset, so that epochs see different times of day
     */
    public static Windows epoch(List<Span> spans, int stride, boolean varyOffsets, SplittableRandom random) {
        int[] order = Seeds.permutation(epochSize(spans, stride), random);
        var windows = new Windows(new Series[order.length], new int[order.length]);
        int filled = 0;
        for (Span span : spans) {
            int offset = varyOffsets ? random.nextInt(stride) : 0;
            for (int step = 0; step < span.size(); step += stride) {
                windows.series[order[filled]] = span.series();
                windows.anchors[order[filled++]] = span.first() + (offset + step) % span.size();
            }
        }
        return windows;
    }

    public static Windows join(List<Windows> parts) {
        return new Windows(
                parts.stream().flatMap(part -> Arrays.stream(part.series)).toArray(Series[]::new),
                parts.stream().flatMapToInt(part -> Arrays.stream(part.anchors)).toArray());
    }

    static int epochSize(List<Span> spans, int stride) {
        return spans.stream()
                .mapToInt(span -> (span.size() + stride - 1) / stride)
                .sum();
    }

    /**
     * Every window that can be scored, or at most {@code limit} of them: one drawn from each equal stretch, which covers
     * all symbols, dates and times of day evenly.
     */
    public static Windows sample(List<Span> spans, int limit, SplittableRandom random) {
        long total = spans.stream().mapToLong(Span::size).sum();
        int count = (int) Math.min(limit, total);
        List<Series> series = new ArrayList<>();
        IntStream.Builder anchors = IntStream.builder();
        int current = 0;
        long passed = 0;
        for (int k = 0; k < count; k++) {
            long position = random.nextLong(k * total / count, (k + 1) * total / count);
            while (position >= passed + spans.get(current).size()) {
                passed += spans.get(current++).size();
            }
            Span span = spans.get(current);
            int anchor = span.first() + (int) (position - passed);
            if (!span.series().isFlat(anchor)) {
                series.add(span.series());
                anchors.add(anchor);
            }
        }
        return new Windows(series.toArray(Series[]::new), anchors.build().toArray());
    }

    public int size() {
        return anchors.length;
    }

    /** What the target turned out to be, this many bars after a window's anchor. */
    public double outcome(int window, int ahead) {
        return series[window].outcome(anchors[window], ahead);
    }

    /** The same windows, with each series changed once. */
    public Windows map(UnaryOperator<Series> change) {
        Map<Series, Series> changed =
                Stream.of(series).distinct().parallel().collect(Collectors.toMap(one -> one, change));
        return new Windows(Stream.of(series).map(changed::get).toArray(Series[]::new), anchors);
    }

    public Windows slice(int from, int to) {
        return new Windows(Arrays.copyOfRange(series, from, to), Arrays.copyOfRange(anchors, from, to));
    }
}
