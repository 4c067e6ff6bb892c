package io.barcast.report.html;

import io.barcast.support.Text;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A table of shares, each shaded by its size. */
public record Heatmap(String title, List<String> columns, List<Row> rows) implements Block {
    private static final int DARKEST = 9;

    /** One row. */
    public record Row(String name, List<Cell> cells) {}

    /** {@code shade} runs from 0 to 9. */
    public record Cell(String text, int shade) {}

    /** {@code shares} is (row, column). The shades span at least twice an even share, so that nearly equal shares look so. */
    public static Heatmap of(String title, IntFunction<String> rowName, List<String> columns, double[][] shares) {
        double most = Arrays.stream(shares).flatMapToDouble(Arrays::stream).reduce(2.0 / columns.size(), Math::max);
        return new Heatmap(
                title,
                columns,
                IntStream.range(0, shares.length)
                        .mapToObj(row -> new Row(
                                rowName.apply(row),
                                Arrays.stream(shares[row])
                                        .mapToObj(share -> new Cell(Text.format("%.1f", 100 * share), (int)
                                                Math.round(DARKEST * share / most)))
                                        .toList()))
                        .toList());
    }
}
