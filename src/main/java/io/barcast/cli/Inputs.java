package io.barcast.cli;

import io.barcast.barfile.Folders;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The files that a command is given. */
final class Inputs {

    private Inputs() {}

    /** The files themselves, and the bar files in and under the folders, in order of name. */
    static List<Source> barFiles(List<Path> paths) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (Path path : paths) {
            if (!Files.isDirectory(path)) {
                sources.add(file(path));
                continue;
            }
            Folders.Listing found = Folders.list(path);
            if (!found.passedOver().isEmpty()) {
                System.err.println("barcast: " + Folders.describePassedOver(found.passedOver()));
            }
            if (found.dataFiles().isEmpty()) {
                throw new InvalidInputException(path + " holds no .csv, .tsv, .txt, .csv.gz, .zip or .parquet file");
            }
            for (Path file : found.dataFiles()) {
                sources.add(file(file));
            }
        }
        return sources;
    }

    static Source file(Path path) throws IOException {
        if (!Files.isReadable(path) || Files.isDirectory(path)) {
            throw new InvalidInputException(
                    path + (Files.exists(path) ? " is not a readable file" : " does not exist"));
        }
        String name = path.getFileName().toString();
        // A pipe can be read only once.
        return Files.isRegularFile(path) ? Source.of(name, path) : Source.of(name, Files.readAllBytes(path));
    }
}
