package io.barcast.barfile;

import io.barcast.support.InvalidInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The data files in a folder. */
public final class Folders {
    private Folders() {}

    /** Those in and under it, in order of name. */
    public static List<Path> dataFiles(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return all.filter(file -> Files.isRegularFile(file)
                            && Packing.isDataFile(folder.relativize(file).toString()))
                    .sorted()
                    .toList();
        } catch (UncheckedIOException e) {
            throw new InvalidInputException(folder + " cannot be listed: " + e.getCause());
        }
    }
}
