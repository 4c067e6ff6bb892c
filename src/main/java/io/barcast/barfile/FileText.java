package io.barcast.barfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.barcast.support.Source;
import java.io.IOException;
import java.io.InputStreamReader;
import org.apache.commons.io.input.BOMInputStream;

/** A file's UTF-8 text, without its byte order mark. */
final class FileText extends InputStreamReader {
    private boolean endsLine;

    FileText(Source file) throws IOException {
        super(BOMInputStream.builder().setInputStream(Packing.open(file)).get(), UTF_8);
    }

    /** Whether what has been read so far ends with a line break. */
    boolean endsLine() {
        return endsLine;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = super.read(buffer, offset, length);
        if (count > 0) {
            endsLine = buffer[offset + count - 1] == '\n' || buffer[offset + count - 1] == '\r';
        }
        return count;
    }
}
