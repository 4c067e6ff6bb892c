package io.barcast.support;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes CSV that a spreadsheet reads as numbers and text, and never as a formula. */
public final class Csv {
    private final CsvWriter out;

    private Csv(CsvWriter out) {
        this.out = out;
    }

    public static Download download(String header, Consumer<Csv> rows) {
        return new Download("text/csv; charset=utf-8", stream -> {
            CsvWriter out = CsvWriter.builder()
                    .lineDelimiter(LineDelimiter.LF)
                    .bufferSize(1 << 16)
                    .build(stream);
            out.writeRecord(header.split(",", -1));
            rows.accept(new Csv(out));
            out.flush();
        });
    }

    /** A cell that is null is left empty. */
    public void row(@Nullable Object... cells) {
        CsvWriter.CsvWriterRecord record = out.writeRecord();
        for (Object value : cells) {
            record.writeField(cell(value));
        }
        record.endRecord();
    }

    private static String cell(@Nullable Object value) {
        if (value == null) {
            return "";
        }
        if (value instanceof Number) {
            return value instanceof Double number ? Text.number(number) : value.toString();
        }
        String text = value.toString();
        return !text.isEmpty() && "=+-@\t\r".indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
    }
}
