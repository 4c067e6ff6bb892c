package io.barcast.ingest;

import io.barcast.barfile.Folders;
import io.barcast.barfile.ReadOptions;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Progress;
import io.barcast.support.Source;
import io.barcast.support.Text;
import io.barcast.support.Threads;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Loads the files in a folder that are new or have changed, oldest first. It never moves or deletes one. */
record InboxFeed(Path folder, FeedMarks marks, LoadPipeline loading, Progress progress) {
    /** A file that changes within this time is still being copied in. */
    private static final Duration SETTLING = Duration.ofSeconds(2);

    private record Entry(Path path, String name, Instant modified, long size) {
        String version() {
            return size + " " + modified;
        }
    }

    void read(ReadOptions options, boolean full) throws IOException {
        InvalidInputException.require(
                Files.isDirectory(folder), "BARCAST_INBOX", folder + " is not a folder that the worker can see");
        Map<String, String> loaded = full ? Map.of() : marks.files();
        Folders.Listing listing = Folders.list(folder);
        loading.finish().passOver(listing.passedOver());
        List<Entry> waiting = listing.dataFiles().stream()
                .flatMap(path -> entry(path).stream())
                .filter(entry -> !entry.version().equals(loaded.get(entry.name())))
                .sorted(Comparator.comparing(Entry::modified))
                .toList();
        if (waiting.stream().anyMatch(entry -> entry.modified().plus(SETTLING).isAfter(Instant.now()))) {
            Threads.sleep(SETTLING);
        }
        for (int i = 0; i < waiting.size(); i++) {
            progress.report("loading the inbox", i, waiting.size());
            Entry file = waiting.get(i);
            loading.attempt(() -> load(file, options));
        }
    }

    private void load(Entry file, ReadOptions options) {
        String name = Text.printable(file.name());
        if (!Files.isReadable(file.path())) {
            throw new InvalidInputException(name + " is not a readable file");
        }
        loading.load(List.of(Source.of(file.name(), file.path())), options, Progress.NONE, bars -> {});
        if (!entry(file.path()).equals(Optional.of(file))) {
            throw new InvalidInputException(name + " is still being written; the next ingest will take it");
        }
        marks.markFile(file.name(), file.version());
    }

    /** Nothing if the file has gone meanwhile. */
    private Optional<Entry> entry(Path path) {
        try {
            BasicFileAttributes facts = Files.readAttributes(path, BasicFileAttributes.class);
            return Optional.of(new Entry(
                    path,
                    folder.relativize(path).toString(),
                    facts.lastModifiedTime().toInstant(),
                    facts.size()));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
