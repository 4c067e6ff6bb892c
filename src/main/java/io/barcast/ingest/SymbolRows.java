package io.barcast.ingest;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import io.barcast.barfile.Column;
import io.barcast.support.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** Takes apart the rows that {@link SourceTable#write} gave, which are in order of symbol. */
final class SymbolRows {
    private SymbolRows() {}

    /** Shows the reader a file of each symbol's rows under the same header. It lasts until the reader returns. */
    static void forEach(Path csv, Consumer<Path> reader) throws IOException {
        try (CsvReader<CsvRecord> all = CsvReader.builder().ofCsvRecord(csv);
                var part = new Scratch()) {
            Iterator<CsvRecord> rows = all.iterator();
            List<String> header = rows.next().getFields();
            int position = header.indexOf(Column.SYMBOL.label());
            CsvRecord row = rows.hasNext() ? rows.next() : null;
            while (row != null) {
                String symbol = row.getField(position);
                try (CsvWriter out = CsvWriter.builder().build(part.path())) {
                    out.writeRecord(header);
                    for (;
                            row != null && row.getField(position).equals(symbol);
                            row = rows.hasNext() ? rows.next() : null) {
                        out.writeRecord(row.getFields());
                    }
                }
                reader.accept(part.path());
            }
        }
    }
}
