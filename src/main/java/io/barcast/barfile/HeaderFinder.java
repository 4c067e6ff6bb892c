package io.barcast.barfile;

import io.barcast.support.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the header among a file's first lines: the first with a time column and all else that is needed. */
final class HeaderFinder {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

    private static final Pattern FIELD_THEN_SYMBOL =
            Pattern.compile("\\W*(\\p{L}[\\p{L} _]*\\p{Ll})[_. ',]+([A-Z0-9^][A-Z0-9.=-]*)[')]*");
    private static final Pattern SYMBOL_THEN_FIELD =
            Pattern.compile("[(']*([A-Z0-9^][A-Z0-9.=-]*)[_. ',]+(\\p{L}[\\p{L} _]*\\p{Ll})\\W*");
    private static final int LONGEST_HEADING = 80;

    /** Says which columns are still needed, given those that were found. */
    interface Needs {
        List<Column> missingFrom(Set<Column> found);
    }

    private final Refusals refusals;
    private final List<String> lines;
    private final Map<Column, String> given;
    private final Needs needs;
    private @Nullable List<Column> leastMissing;

    HeaderFinder(Refusals refusals, List<String> lines, Map<Column, String> given, Needs needs) {
        this.refusals = refusals;
        this.lines = lines;
        this.given = given;
        this.needs = needs;
    }

    Header find() {
        if (lines.stream().anyMatch(line -> line.indexOf('\0') >= 0)) {
            throw refusals.notUtf8();
        }
        for (int line = 0; line < lines.size(); line++) {
            for (char separator : SEPARATORS) {
                Header header = lines.get(line).indexOf(separator) < 0 ? null : at(line, separator);
                if (header != null) {
                    return header;
                }
            }
        }
        if (lines.stream().anyMatch(line -> line.indexOf('\uFFFD') >= 0)) {
            throw refusals.notUtf8();
        }
        if (leastMissing != null) {
            throw refusals.ask(
                    "columns",
                    "has no column named "
                            + leastMissing.stream()
                                    .map(column ->
                                            given.containsKey(column) ? Text.quote(given.get(column)) : column.label())
                                    .collect(Collectors.joining(", ")),
                    "name the columns that stand for them, as in "
                            + leastMissing.get(0).label() + "=HEADING");
        }
        if (lines.stream().allMatch(String::isBlank)) {
            throw refusals.fault("is empty");
        }
        throw refusals.ask(
                "columns",
                "has no header with the columns timestamp, "
                        + needs.missingFrom(Set.of()).stream()
                                .map(Column::label)
                                .collect(Collectors.joining(", ")),
                "list its columns in order, as in timestamp,open,high,low,close,volume");
    }

    private @Nullable Header at(int line, char separator) {
        List<String> headings = cells(line, separator);
        List<List<String>> rows = new ArrayList<>(List.of(headings));
        List<String> fields = new ArrayList<>(headings);
        List<String> symbols = new ArrayList<>(Collections.nCopies(headings.size(), ""));
        int next = line + 1;
        for (int other : new int[] {line + 1, line - 1}) {
            List<String> cells = cells(other, separator);
            if (rows.size() == 1 && isSymbolRow(cells, headings)) {
                rows.add(cells);
                next = Math.max(next, other + 1);
                // The first cell labels the row, and stands over the dates.
                fields.set(0, isStamp(headings.get(0)) ? headings.get(0) : "");
                IntStream.range(1, Math.min(cells.size(), symbols.size())).forEach(i -> symbols.set(i, cells.get(i)));
            }
        }
        if (rows.size() == 1 && given.isEmpty() && fields.stream().noneMatch(HeaderFinder::isPrice)) {
            IntStream.range(0, fields.size()).forEach(i -> separate(i, fields, symbols));
        }
        List<String> below = cells(next, separator);
        if (!below.isEmpty() && isStamp(below.get(0)) && below.stream().skip(1).allMatch(String::isEmpty)) {
            rows.add(below);
            below = cells(++next, separator);
        }

        List<Header.Group> groups = new ArrayList<>();
        List<String> names =
                symbols.stream().filter(name -> !name.isEmpty()).distinct().toList();
        for (String name : names.isEmpty() ? List.of("") : names) {
            Map<Column, Integer> columns =
                    columns(fields, i -> symbols.get(i).equals(name) || isStamp(fields.get(i)), below);
            if (columns == null) {
                return null;
            }
            groups.add(new Header.Group(name.isEmpty() ? titled(line) : name, columns));
        }
        Integer close = groups.get(0).columns().get(Column.CLOSE);
        if (close != null && headings.get(close).matches("\\W?[\\d.,]+")) {
            return new Header(line, separator, Collections.nCopies(headings.size(), ""), List.of(), groups);
        }
        return new Header(next, separator, fields, rows, groups);
    }

    /** Null if some are missing. */
    private @Nullable Map<Column, Integer> columns(List<String> fields, IntPredicate belongs, List<String> firstRow) {
        var match = new ColumnMatch(fields, belongs, given, firstRow);
        List<Column> missing = match.missing(needs);
        if (missing.isEmpty()) {
            return match.positions(refusals);
        }
        if (match.size() > 1 && (leastMissing == null || missing.size() < leastMissing.size())) {
            leastMissing = missing;
        }
        return null;
    }

    /** Whether these cells put a ticker over or under each price heading, as pandas writes two levels of columns. */
    private static boolean isSymbolRow(List<String> cells, List<String> headings) {
        if (cells.isEmpty()
                || !(cells.get(0).isEmpty()
                        || isStamp(cells.get(0))
                        || Column.named(cells.get(0)).equals(Optional.of(Column.SYMBOL)))) {
            return false;
        }
        int[] prices = IntStream.range(1, headings.size())
                .filter(i -> isPrice(headings.get(i)))
                .toArray();
        return prices.length > 0
                && Arrays.stream(prices).allMatch(i -> i < cells.size() && SymbolNames.looksLikeOne(cells.get(i)));
    }

    /** Takes apart a heading such as {@code Close_ACME}, {@code ACME.Close} or {@code ('Close', 'ACME')}. */
    private static void separate(int position, List<String> fields, List<String> symbols) {
        String heading = fields.get(position);
        for (Pattern pattern : heading.length() > LONGEST_HEADING
                ? List.<Pattern>of()
                : List.of(FIELD_THEN_SYMBOL, SYMBOL_THEN_FIELD)) {
            Matcher parts = pattern.matcher(heading);
            int field = pattern.equals(FIELD_THEN_SYMBOL) ? 1 : 2;
            if (parts.matches()
                    && Column.named(parts.group(field))
                            .filter(Column.NUMBERS::contains)
                            .isPresent()
                    && SymbolNames.looksLikeOne(parts.group(3 - field))) {
                fields.set(position, parts.group(field));
                symbols.set(position, parts.group(3 - field));
            }
        }
    }

    private @Nullable String titled(int headerLine) {
        return lines.stream()
                .limit(headerLine)
                .flatMap(line -> SymbolNames.inTitle(line).stream())
                .findFirst()
                .orElse(null);
    }

    private static boolean isPrice(String heading) {
        return Column.named(heading)
                .filter(column -> Column.PRICES.contains(column) && !column.isLoosely(heading))
                .isPresent();
    }

    private static boolean isStamp(String heading) {
        return Column.named(heading).filter(Column.STAMPS::contains).isPresent();
    }

    private List<String> cells(int line, char separator) {
        return line < 0 || line >= lines.size() ? List.of() : CsvTable.split(lines.get(line), separator);
    }
}
