package io.barcast.barfile;

import io.barcast.support.InvalidInputException;
import io.barcast.support.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which of the files in a folder or a zip are read. */
public final class Folders {
    private static final Pattern DATA_FILE = Pattern.compile("(?is).*\\.((csv|tsv|txt)(\\.gz)?|zip|parquet|pq)");
    /** Hidden files and folders, the litter of macOS, Windows and Office, and the notes that come with a download. */
    private static final Pattern CLUTTER = Pattern.compile(
            "(?is)(.*/)?((\\.[^./]|__MACOSX/).*|~\\$[^/]*|thumbs\\.db|desktop\\.ini|(readme|licen[sc]e)([\\W_&&[^/]][^/]*)?)");

    /**
     * What is in and under a folder, in order of name.
     *
     * @param passedOver the names of the files with other endings, which the user must be told of
     */
    public record Listing(List<Path> dataFiles, List<String> passedOver) {}

    private Folders() {}

    public static Listing list(Path folder) throws IOException {
        var listing = new Listing(new ArrayList<>(), new ArrayList<>());
        try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            all.filter(file -> !Files.isDirectory(file)).sorted().forEach(file -> {
                String name = folder.relativize(file).toString();
                if (isDataFile(name) && Files.isRegularFile(file)) {
                    listing.dataFiles().add(file);
                } else if (!isClutter(name)) {
                    listing.passedOver().add(Text.printable(name));
                }
            });
        } catch (UncheckedIOException e) {
            throw new InvalidInputException(folder + " cannot be listed: " + e.getCause());
        }
        return listing;
    }

    /** The sentence that tells a user of the files that were left out. */
    public static String describePassedOver(List<String> names) {
        return "passed over " + Text.some(names)
                + "; only files named .csv, .tsv or .txt (each also with .gz), .zip or .parquet are read";
    }

    static boolean isDataFile(String relativePath) {
        return !isClutter(relativePath) && DATA_FILE.matcher(relativePath).matches();
    }

    /** Whether a file is left out without a word. */
    static boolean isClutter(String relativePath) {
        return CLUTTER.matcher(relativePath.replace('\\', '/')).matches();
    }
}
