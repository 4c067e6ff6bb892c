package io.barcast.report;

import io.barcast.support.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A line chart laid out for {@code report.html} to draw as SVG. Positions are in the SVG's own units. */
public record Chart(String title, List<Shape> shapes, List<Tick> xTicks, List<Tick> yTicks, List<Shape> legend) {
    private static final int LEFT = 64;
    private static final int RIGHT = 884;
    private static final int TOP = 12;
    private static final int BOTTOM = 292;

    /** A path, and the CSS class that colours it. */
    public record Shape(String style, String name, String path) {}

    /** A label on an axis. */
    public record Tick(int at, String label) {}

    /** A line through points, or with {@code filled} the area that they enclose. Equal names share a legend entry. */
    record Trace(String style, String name, double[] x, double[] y, boolean filled) {
        static Trace line(String style, String name, double[] y) {
            return new Trace(
                    style, name, IntStream.range(0, y.length).asDoubleStream().toArray(), y, false);
        }
    }

    static Chart of(String title, List<Trace> traces, IntFunction<String> xLabel, DoubleFunction<String> yLabel) {
        var xs = traces.stream()
                .flatMapToDouble(trace -> Arrays.stream(trace.x()))
                .summaryStatistics();
        var ys = traces.stream()
                .flatMapToDouble(trace -> Arrays.stream(trace.y()))
                .summaryStatistics();
        double step = roundStep(Math.max(ys.getMax() - ys.getMin(), 1e-4) / 5);
        double low = Math.floor(ys.getMin() / step) * step;
        int steps = Math.max((int) Math.ceil((ys.getMax() - low) / step), 1);
        double width = Math.max(xs.getMax() - xs.getMin(), 1);
        DoubleUnaryOperator across = x -> LEFT + (x - xs.getMin()) / width * (RIGHT - LEFT);
        DoubleUnaryOperator down = y -> BOTTOM - (y - low) / (steps * step) * (BOTTOM - TOP);

        List<Shape> shapes = new ArrayList<>();
        Map<String, Shape> legend = new LinkedHashMap<>();
        for (Trace trace : traces) {
            var path = new StringJoiner(" ", "M", trace.filled() ? "Z" : "");
            for (int i = 0; i < trace.x().length; i++) {
                path.add(
                        Text.format("%.1f,%.1f", across.applyAsDouble(trace.x()[i]), down.applyAsDouble(trace.y()[i])));
            }
            shapes.add(new Shape(trace.style(), trace.name(), path.toString()));
            legend.putIfAbsent(trace.name(), shapes.get(shapes.size() - 1));
        }
        return new Chart(
                title,
                shapes,
                IntStream.range(0, 5)
                        .map(i -> (int) (xs.getMin() + width * (2 * i + 1) / 10))
                        .distinct()
                        .mapToObj(x -> new Tick((int) across.applyAsDouble(x), xLabel.apply(x)))
                        .toList(),
                IntStream.rangeClosed(0, steps)
                        .mapToDouble(i -> low + i * step)
                        .mapToObj(y -> new Tick((int) Math.round(down.applyAsDouble(y)), yLabel.apply(y)))
                        .toList(),
                List.copyOf(legend.values()));
    }

    /** The next of 1, 2 or 5 times a power of ten. */
    private static double roundStep(double rough) {
        double power = Math.pow(10, Math.floor(Math.log10(rough)));
        return power
                * DoubleStream.of(1, 2, 5)
                        .filter(k -> k * power >= rough)
                        .findFirst()
                        .orElse(10);
    }
}
