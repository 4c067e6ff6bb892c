package io.barcast.testing;

import io.barcast.market.Bars;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Expected values from outside Barcast, written by the scripts in {@code bench/reference}. */
public final class Oracle {
    private Oracle() {}

    public static Path file(String name) {
        return Path.of("src/test/resources/oracle", name);
    }

    public static List<Map<String, String>> rows(String name) {
        try {
            return parse(Files.readString(file(name)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Rows of unquoted CSV, by heading. */
    public static List<Map<String, String>> parse(String csv) {
        List<String[]> lines = csv.lines().map(line -> line.split(",", -1)).toList();
        return lines.stream()
                .skip(1)
                .map(cells -> IntStream.range(0, cells.length)
                        .boxed()
                        .collect(Collectors.toMap(i -> lines.get(0)[i], i -> cells[i])))
                .toList();
    }

    public static double[] column(List<Map<String, String>> rows, String heading) {
        return rows.stream()
                .mapToDouble(row -> Double.parseDouble(row.get(heading)))
                .toArray();
    }

    public static Bars bars(List<Map<String, String>> rows) {
        return new Bars(
                "TEST",
                Samples.DAILY,
                LongStream.range(0, rows.size()).map(day -> day * 86_400).toArray(),
                column(rows, "open"),
                column(rows, "high"),
                column(rows, "low"),
                column(rows, "close"),
                column(rows, "volume"));
    }
}
