package io.barcast.barfile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Source;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;

/** UTF-8 text in columns, whose header may stand below a title and may use any common separator. */
@SuppressWarnings("EnumOrdinal") // Every cell of every row is found by its column, so the lookup is an array.
final class CsvTable {
    private static final int MOST_TITLE_LINES = 50;
    /** Room for a wide file of a few thousand symbols. */
    private static final int MOST_ROW_CHARACTERS = 1 << 19;

    private static final int MOST_CELLS = 20_000;

    /** A line under the header, or in a wide file one symbol's part of it. */
    final class Row {
        private final CsvRecord cells;
        private final int group;

        private Row(CsvRecord cells, int group) {
            this.cells = cells;
            this.group = group;
        }

        long line() {
            return cells.getStartingLineNumber();
        }

        /** Notes that the row was dropped as bad. For the last row, that may show that the file was cut off. */
        void markFaulty() {
            faultyLine = line();
        }

        /** The cell without surrounding space; empty if the file or the row has none. */
        String get(Column column) {
            int index = positions[group][column.ordinal()];
            return index < 0 || index >= cells.getFieldCount()
                    ? ""
                    : cells.getField(index).strip();
        }

        /** Whether the line ends before a column that the file has. */
        boolean stopsBefore(Column column) {
            return positions[group][column.ordinal()] >= cells.getFieldCount();
        }

        @Nullable
        String symbolInHeader() {
            return header.groups().get(group).symbol();
        }

        /** The timestamp, or the date and time columns joined. */
        String stamp() {
            String whole = get(Column.TIMESTAMP);
            String time = get(Column.TIME);
            String date = get(Column.DATE);
            if (date.isEmpty() && time.isEmpty()) {
                return whole;
            }
            if (date.isEmpty()) {
                return whole.isEmpty() ? time : StampReader.join(whole, time);
            }
            return StampReader.join(date, time.isEmpty() || StampReader.hasDate(whole) ? whole : time);
        }

        /** Refuses a row whose cells may have slid, as they do when a number's comma is not quoted. */
        void checkWidth() {
            if (hasTextFrom(cells, header.headings().size())) {
                throw new UnreadableException("it has " + cells.getFieldCount() + " cells, and the header "
                        + header.headings().size());
            }
        }

        /**
         * Whether this line, which could not be read, is the header again. Another header refuses the file, whose later
         * rows it would change, and so does a cell in another encoding.
         */
        boolean repeatsHeader() {
            if (Arrays.stream(Column.values()).anyMatch(column -> get(column).indexOf('\uFFFD') >= 0)) {
                throw refusals.notUtf8();
            }
            List<String> texts = cells.getFields().stream()
                    .map(text -> text.replace("\uFEFF", "").strip())
                    .toList();
            if (header.rows().contains(texts)) {
                return true;
            }
            boolean tickers = header.rows().size() > 1 && texts.size() > 1 && SymbolNames.looksLikeOne(texts.get(1));
            if (tickers
                    || texts.stream()
                                    .filter(text -> Column.named(text).isPresent())
                                    .count()
                            >= 3) {
                throw fault("has a different header on line " + line() + "; make a file of each part");
            }
            return false;
        }
    }

    private final Source source;
    private final Refusals refusals;
    private final Header header;
    /** By group and column's ordinal; -1 where there is none. */
    private final int[][] positions;

    private long faultyLine;

    /** A table whose reader takes no options, and so asks no questions. */
    CsvTable(Source source, HeaderFinder.Needs needs) {
        this(source, new Refusals(source.name(), /* takesAnswers= */ false), Map.of(), needs);
    }

    CsvTable(Source source, Map<Column, String> given, HeaderFinder.Needs needs) {
        this(source, new Refusals(source.name(), /* takesAnswers= */ true), given, needs);
    }

    private CsvTable(Source source, Refusals refusals, Map<Column, String> given, HeaderFinder.Needs needs) {
        this.source = source;
        this.refusals = refusals;
        this.header = new HeaderFinder(refusals, firstLines(), given, needs).find();
        this.positions = header.groups().stream()
                .map(group -> Arrays.stream(Column.values())
                        .mapToInt(column -> group.columns().getOrDefault(column, -1))
                        .toArray())
                .toArray(int[][]::new);
    }

    String name() {
        return source.name();
    }

    Header header() {
        return header;
    }

    boolean has(Column column) {
        return positions[0][column.ordinal()] >= 0;
    }

    /** Shows each row that is not blank to the visitor, until it answers false. */
    void scan(Predicate<Row> visitor) {
        CsvRecordHandler limits = CsvRecordHandler.of(handler ->
                handler.maxFields(MOST_CELLS).maxFieldSize(MOST_ROW_CHARACTERS).maxRecordSize(MOST_ROW_CHARACTERS));
        var lastLine = new LastLine();
        try (var text = new FileText(source);
                CsvReader<CsvRecord> reader = parser(header.separator()).build(limits, text)) {
            reader.skipLines(header.lines());
            for (CsvRecord cells : reader) {
                if (!hasTextFrom(cells, 0)) {
                    continue;
                }
                checkQuotes(cells);
                lastLine.add(cells);
                for (int group = 0; group < positions.length; group++) {
                    if (!visitor.test(new Row(cells, group))) {
                        return;
                    }
                }
            }
            if (!text.endsLine()) {
                lastLine.cut(positions[0][Column.SYMBOL.ordinal()], faultyLine).ifPresent(line -> {
                    throw fault("seems cut off in the middle of line " + line
                            + "; fetch it again, or if that line is whole, end it with a line break");
                });
            }
        } catch (IOException e) {
            throw Packing.damaged(source, e);
        } catch (UncheckedIOException e) {
            throw Packing.damaged(source, requireNonNull(e.getCause()));
        } catch (CsvParseException e) {
            if (e.getCause() instanceof InvalidInputException refusal) {
                throw refusal;
            }
            throw fault("is not well-formed CSV; look for an unclosed quote or an overlong row. " + e.getMessage());
        }
    }

    InvalidInputException fault(String reason) {
        return refusals.fault(reason);
    }

    /** See {@link Refusals#ask}. */
    InvalidInputException ask(String field, String doubt, String request) {
        return refusals.ask(field, doubt, request);
    }

    static List<String> split(String line, char separator) {
        try {
            return parser(separator).ofCsvRecord(line).stream()
                    .limit(1)
                    .flatMap(cells -> cells.getFields().stream())
                    .map(String::strip)
                    .toList();
        } catch (CsvParseException e) {
            return List.of();
        }
    }

    /** A note may run over several lines, but a cell that holds whole rows comes of a stray quote. */
    private void checkQuotes(CsvRecord cells) {
        for (int i = 0; i < cells.getFieldCount(); i++) {
            String cell = cells.getField(i);
            if (cell.length() > 2 * header.headings().size()
                    && cell.indexOf('\n') >= 0
                    && cell.chars().filter(c -> c == header.separator()).count()
                            >= header.headings().size() - 1) {
                throw fault("has an unclosed quote on line " + cells.getStartingLineNumber());
            }
        }
    }

    private static boolean hasTextFrom(CsvRecord cells, int first) {
        for (int i = first; i < cells.getFieldCount(); i++) {
            if (!cells.getField(i).isBlank()) {
                return true;
            }
        }
        return false;
    }

    private List<String> firstLines() {
        try (InputStream in = Packing.open(source)) {
            var start = BoundedInputStream.builder()
                    .setInputStream(in)
                    .setMaxCount(2L * MOST_ROW_CHARACTERS)
                    .get();
            return new BufferedReader(new InputStreamReader(start, UTF_8))
                    .lines()
                    .limit(MOST_TITLE_LINES + 3)
                    .map(line -> line.replace("\uFEFF", ""))
                    .toList();
        } catch (IOException e) {
            throw Packing.damaged(source, e);
        } catch (UncheckedIOException e) {
            throw Packing.damaged(source, requireNonNull(e.getCause()));
        }
    }

    private static CsvReader.CsvReaderBuilder parser(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(false)
                .maxBufferSize(2 * MOST_ROW_CHARACTERS);
    }
}
