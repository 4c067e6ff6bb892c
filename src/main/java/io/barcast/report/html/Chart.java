package io.barcast.report.html;

import io.barcast.support.Json;
import io.barcast.support.Labelled;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A chart, which {@code charts.js} draws from its JSON. A value that is NaN leaves a gap. */
public record Chart(
        String title,
        Axis x,
        Unit unit,
        List<Line> lines,
        List<Area> areas,
        @Nullable Candles candles) implements Block {
    /** How numbers are written. A percentage is given as a fraction. */
    public enum Unit implements Labelled {
        NUMBER,
        PERCENT
    }

    /** How a line is drawn. */
    public enum Stroke implements Labelled {
        SOLID,
        DASHED,
        /** A line with a dot at each point. */
        MARKED,
        DOTS,
        /** A line, shaded down or up to zero. */
        FILLED
    }

    /** The chart colours of the style sheet. */
    public enum Ink implements Labelled {
        BLUE,
        ORANGE,
        GREEN,
        PURPLE,
        RED,
        BROWN,
        GREY;

        /** Tells several series apart. Grey is kept for references. */
        public static Ink nth(int index) {
            return values()[index % (values().length - 1)];
        }
    }

    /** The rising positions of the points. With {@code labels}, they are 0, 1, 2..., so that weekends leave no gaps. */
    public record Axis(
            String name,
            Unit unit,
            double[] values,
            @Nullable List<String> labels) {
        public static Axis of(String name, Unit unit, double[] values) {
            return new Axis(name, unit, values, null);
        }

        public static Axis labelled(String name, List<String> labels) {
            return new Axis(
                    name,
                    Unit.NUMBER,
                    IntStream.range(0, labels.size()).asDoubleStream().toArray(),
                    labels);
        }
    }

    /** A value at each of the axis's positions. */
    public record Line(String name, Ink ink, Stroke stroke, double[] y) {}

    /** A shaded range over positions of its own: a box at one position, and a line where {@code low} equals {@code high}. */
    public record Area(String name, Ink ink, double[] x, double[] low, double[] high) {}

    /** A bar's prices at each of the axis's positions. */
    public record Candles(double[] open, double[] high, double[] low, double[] close) {}

    /** An entry of the legend; {@code style} names its CSS classes. */
    public record Key(String name, String style) {}

    public static Chart of(String title, Axis x, Unit unit, List<Line> lines) {
        return new Chart(title, x, unit, lines, List.of(), null);
    }

    public Chart with(List<Area> shaded) {
        return new Chart(title, x, unit, lines, shaded, candles);
    }

    /** One key for all that look alike. It is empty for one line alone, which the title names. */
    public List<Key> legend() {
        List<Key> keys = Stream.concat(
                        lines.stream()
                                .map(line -> new Key(
                                        line.name(),
                                        line.ink().label() + " " + line.stroke().label())),
                        areas.stream()
                                .map(area -> new Key(
                                        area.name(),
                                        area.ink().label()
                                                + (Arrays.equals(area.low(), area.high()) ? " solid" : " area"))))
                .distinct()
                .collect(Collectors.groupingBy(
                        Key::style, LinkedHashMap::new, Collectors.mapping(Key::name, Collectors.joining(", "))))
                .entrySet()
                .stream()
                .map(group -> new Key(group.getValue(), group.getKey()))
                .toList();
        return keys.size() > 1 ? keys : List.of();
    }

    public String json() {
        return Json.write(this).replace("\"NaN\"", "null");
    }

    /** One value for each item, as an axis or a line takes them. */
    public static <T> double[] values(List<T> items, ToDoubleFunction<T> value) {
        return items.stream().mapToDouble(value).toArray();
    }
}
