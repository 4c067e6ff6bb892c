package io.barcast.support;

import java.io.IOException;
import java.io.OutputStream;

/** A file that is known to exist, and is written only when asked for. */
public record Download(String mediaType, Body body) {
    /** Writes the bytes, and leaves the stream open. */
    public interface Body {
        void writeTo(OutputStream out) throws IOException;
    }
}
