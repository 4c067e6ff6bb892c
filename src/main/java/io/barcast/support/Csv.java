package io.barcast.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.function.Consumer;

/** Writes CSV that a spreadsheet reads as numbers and text, and never as a formula. */
public final class Csv {
    private final Writer out;

    private Csv(Writer out) {
        this.out = out;
    }

    public static Download download(String header, Consumer<Csv> rows) {
        return new Download("text/csv; charset=utf-8", stream -> {
            var out = new BufferedWriter(new OutputStreamWriter(stream, UTF_8), 1 << 16);
            out.write(header + "\n");
            rows.accept(new Csv(out));
            out.flush();
        });
    }

    public void row(Object... cells) {
        try {
            for (int i = 0; i < cells.length; i++) {
                out.write(cell(cells[i]));
                out.write(i + 1 < cells.length ? ',' : '\n');
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String cell(Object value) {
        if (value instanceof Number) {
            return value instanceof Double number ? Text.number(number) : value.toString();
        }
        String text = value.toString();
        String inert = !text.isEmpty() && "=+-@\t\r".indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
        boolean plain =
                inert.indexOf(',') < 0 && inert.indexOf('"') < 0 && inert.indexOf('\n') < 0 && inert.indexOf('\r') < 0;
        return plain ? inert : '"' + inert.replace("\"", "\"\"") + '"';
    }
}
