package io.barcast.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.barcast.support.Text;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.function.Consumer;

/** Writes CSV whose cells are numbers, stamps, labels and symbols, none of which can need quoting. */
final class Csv {
    private final Writer out;

    private Csv(Writer out) {
        this.out = out;
    }

    static Download download(String header, Consumer<Csv> rows) {
        return new Download("text/csv; charset=utf-8", stream -> {
            var out = new BufferedWriter(new OutputStreamWriter(stream, UTF_8), 1 << 16);
            out.write(header + "\n");
            rows.accept(new Csv(out));
            out.flush();
        });
    }

    void row(Object... cells) {
        try {
            for (int i = 0; i < cells.length; i++) {
                out.write(cells[i] instanceof Double number ? Text.number(number) : cells[i].toString());
                out.write(i + 1 < cells.length ? ',' : '\n');
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
