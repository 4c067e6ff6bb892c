package io.barcast.support;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A table for the terminal, described column by column. */
public final class Table<T> {
    private final List<T> items;
    private final List<List<String>> columns = new ArrayList<>();

    private Table(List<T> items) {
        this.items = items;
    }

    public static <T> Table<T> of(List<T> items) {
        return new Table<>(items);
    }

    /** A column that holds only figures is set to the right. */
    public Table<T> column(String heading, Function<T, String> cell) {
        List<String> cells =
                Stream.concat(Stream.of(heading), items.stream().map(cell)).toList();
        int width = cells.stream().mapToInt(String::length).max().orElseThrow();
        boolean figures = cells.stream().skip(1).allMatch(text -> text.matches("[-+]?[\\d,.]*%?"));
        columns.add(cells.stream()
                .map(text -> {
                    String padding = " ".repeat(width - text.length());
                    return figures ? padding + text : text + padding;
                })
                .toList());
        return this;
    }

    public String text() {
        return IntStream.rangeClosed(0, items.size())
                .mapToObj(
                        line -> columns.stream().map(column -> column.get(line)).collect(Collectors.joining("  ")))
                .map(String::stripTrailing)
                .collect(Collectors.joining("\n"));
    }
}
