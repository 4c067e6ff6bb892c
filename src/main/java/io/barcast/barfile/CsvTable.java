package io.barcast.barfile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Source;
import io.barcast.support.Text;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** UTF-8 text in columns, gzipped or not, whose header may stand below a title and may use any common separator. */
final class CsvTable {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int MOST_TITLE_LINES = 50;
    private static final int MOST_ROW_CHARACTERS = 1 << 16;

    private record Header(int line, char separator, List<String> headings, Map<Column, Integer> columns) {}

    /** A row under the header. */
    final class Row {
        private final CsvRecord cells;

        private Row(CsvRecord cells) {
            this.cells = cells;
        }

        long line() {
            return cells.getStartingLineNumber();
        }

        /** The cell without surrounding space; empty if the file or the row has none. */
        String get(Column column) {
            Integer index = header.columns().get(column);
            return index == null || index >= cells.getFieldCount()
                    ? ""
                    : cells.getField(index).strip();
        }

        /** The timestamp, or the date and time columns joined. */
        String stamp() {
            String whole = get(Column.TIMESTAMP);
            return whole.length() > "hh:mm:ss".length() || !(has(Column.DATE) || has(Column.TIME))
                    ? whole
                    : (get(Column.DATE) + " " + (has(Column.TIME) ? get(Column.TIME) : whole)).strip();
        }

        /** Refuses a row whose cells may have slid, as they do when a number's comma is not quoted. */
        void checkWidth() {
            if (hasTextFrom(header.headings().size())) {
                throw new UnreadableException("it has " + cells.getFieldCount() + " cells, and the header "
                        + header.headings().size());
            }
        }

        private boolean hasTextFrom(int first) {
            for (int i = first; i < cells.getFieldCount(); i++) {
                if (!cells.getField(i).isBlank()) {
                    return true;
                }
            }
            return false;
        }
    }

    private final Source source;
    private final Header header;

    /** Finds the header: the first line with a time column and all the required ones. */
    CsvTable(Source source, List<Column> required) {
        this.source = source;
        this.header = findHeader(required);
    }

    boolean has(Column column) {
        return header.columns().containsKey(column);
    }

    char separator() {
        return header.separator();
    }

    /** Shows each row that is not blank to the visitor, until it answers false. */
    void scan(Predicate<Row> visitor) {
        try (CsvReader<CsvRecord> reader = parser(header.separator()).build(limits(), open(source))) {
            reader.skipLines(header.line());
            for (CsvRecord cells : reader) {
                var row = new Row(cells);
                if (row.hasTextFrom(0) && !cells.getFields().equals(header.headings()) && !visitor.test(row)) {
                    return;
                }
            }
        } catch (IOException e) {
            throw damaged(e);
        } catch (UncheckedIOException e) {
            throw damaged(e.getCause());
        } catch (CsvParseException e) {
            throw fault("is not well-formed CSV; look for an unclosed quote or an overlong row. " + e.getMessage());
        }
    }

    InvalidInputException fault(String reason) {
        return new InvalidInputException(Text.printable(source.name()) + " " + reason);
    }

    private Header findHeader(List<Column> required) {
        List<String> lines = firstLines();
        List<String> leastMissing = null;
        for (int line = 0; line < lines.size(); line++) {
            for (char separator : SEPARATORS) {
                List<String> headings = split(lines.get(line), separator);
                List<Column> found = headings.stream()
                        .flatMap(text -> Column.named(text).stream())
                        .toList();
                List<String> missing = new ArrayList<>();
                if (Collections.disjoint(found, Column.STAMPS)) {
                    missing.add(Column.TIMESTAMP.label());
                }
                required.stream()
                        .filter(column -> !found.contains(column))
                        .forEach(column -> missing.add(column.label()));
                if (missing.isEmpty()) {
                    return new Header(line + 1, separator, headings, positions(headings));
                }
                if (!found.isEmpty() && (leastMissing == null || missing.size() < leastMissing.size())) {
                    leastMissing = missing;
                }
            }
        }
        if (leastMissing != null) {
            throw fault("has no column named " + String.join(", ", leastMissing));
        }
        throw fault(
                lines.isEmpty()
                        ? "is empty"
                        : "has no header: it must be UTF-8 CSV with the columns timestamp, symbol, "
                                + required.stream().map(Column::label).collect(Collectors.joining(", ")));
    }

    private Map<Column, Integer> positions(List<String> headings) {
        Map<Column, Integer> positions = new EnumMap<>(Column.class);
        for (int i = 0; i < headings.size(); i++) {
            Optional<Column> column = Column.named(headings.get(i));
            if (column.isPresent() && positions.put(column.get(), i) != null) {
                throw fault("has two columns for " + column.get().label());
            }
        }
        return positions;
    }

    private List<String> firstLines() {
        try (InputStream in = bytes(source)) {
            return new String(in.readNBytes(MOST_ROW_CHARACTERS), UTF_8)
                    .replace("\uFEFF", "")
                    .lines()
                    .limit(MOST_TITLE_LINES)
                    .toList();
        } catch (IOException e) {
            throw damaged(e);
        }
    }

    private static List<String> split(String line, char separator) {
        try {
            return parser(separator).ofCsvRecord(line).stream()
                    .findFirst()
                    .map(CsvRecord::getFields)
                    .orElse(List.of());
        } catch (CsvParseException e) {
            return List.of();
        }
    }

    private RuntimeException damaged(@Nullable IOException e) {
        if (e instanceof EOFException || e instanceof ZipException) {
            return fault("is a damaged or truncated gzip file (" + e.getMessage() + ")");
        }
        return new UncheckedIOException(requireNonNull(e));
    }

    private static CsvReader.CsvReaderBuilder parser(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(false)
                .maxBufferSize(2 * MOST_ROW_CHARACTERS);
    }

    private static CsvRecordHandler limits() {
        return CsvRecordHandler.of(
                handler -> handler.maxFieldSize(MOST_ROW_CHARACTERS).maxRecordSize(MOST_ROW_CHARACTERS));
    }

    private static Reader open(Source source) throws IOException {
        return new InputStreamReader(bytes(source), UTF_8);
    }

    private static InputStream bytes(Source source) throws IOException {
        boolean gzipped = source.name().toLowerCase(Locale.ROOT).endsWith(".gz");
        return gzipped ? new GZIPInputStream(source.open(), 1 << 16) : source.open();
    }
}
