package io.barcast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.barcast.queue.Job;
import io.barcast.support.Download;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import java.util.function.Function;

/** Results, on standard output or in a file. Unlike {@code System.out}, this reports a write that fails. */
final class Output {
    private Output() {}

    static int print(String text) throws IOException {
        return print(out -> out.write((text + "\n").getBytes(UTF_8)));
    }

    static int print(Download.Body body) throws IOException {
        var out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
        body.writeTo(out);
        out.flush();
        return ExitCode.SUCCESS;
    }

    static int printJson(Function<Session, Object> read) throws IOException {
        try (var session = new Session()) {
            return print(Json.pretty(read.apply(session)));
        }
    }

    /** Prints a job that has ended, and returns its exit code. */
    static int printEnded(Job job) throws IOException {
        print(Json.pretty(job));
        return ExitCode.of(job);
    }

    /** The file appears whole or not at all. */
    static int save(Download.Body body, Path file) throws IOException {
        Path draft = requireWritable(file).resolve(".barcast-" + UUID.randomUUID());
        try {
            try (var out = new FileOutputStream(draft.toFile())) {
                var buffered = new BufferedOutputStream(out);
                body.writeTo(buffered);
                buffered.flush();
                out.getFD().sync();
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
        return ExitCode.SUCCESS;
    }

    /** Returns the file's folder. */
    static Path requireWritable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new InvalidInputException("cannot write " + file + ": its folder is missing or read-only");
        }
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new InvalidInputException("cannot write " + file + ": it is not a regular file");
        }
        return folder;
    }
}
