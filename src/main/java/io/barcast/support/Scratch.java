package io.barcast.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary file that only its owner can read, and that is deleted on closing. */
public final class Scratch implements AutoCloseable {
    private final Path path;

    public Scratch() throws IOException {
        path = Files.createTempFile("barcast", ".tmp");
    }

    public Path path() {
        return path;
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(path);
    }
}
