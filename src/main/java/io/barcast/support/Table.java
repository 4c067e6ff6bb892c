package io.barcast.support;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rows of text under headings, for a terminal or a page. */
public record Table(List<String> headings, List<List<String>> rows) {

    public static <T> Table of(List<T> items, Function<T, List<String>> row, String... headings) {
        return new Table(List.of(headings), items.stream().map(row).toList());
    }

    /** Columns padded with spaces. Those that hold only figures are set to the right. */
    public String text() {
        List<List<String>> lines =
                Stream.concat(Stream.of(headings), rows.stream()).toList();
        List<StringBuilder> text =
                lines.stream().map(unused -> new StringBuilder()).toList();
        for (int c = 0; c < headings.size(); c++) {
            int column = c;
            int width = lines.stream()
                    .mapToInt(line -> line.get(column).length())
                    .max()
                    .orElse(0);
            boolean figures = rows.stream().allMatch(row -> row.get(column).matches("[-+]?[\\d,.]*%?"));
            for (int line = 0; line < lines.size(); line++) {
                String cell = lines.get(line).get(column);
                String padding = " ".repeat(width - cell.length());
                text.get(line).append(figures ? padding + cell : cell + padding).append("  ");
            }
        }
        return text.stream().map(line -> line.toString().stripTrailing()).collect(Collectors.joining("\n"));
    }
}
