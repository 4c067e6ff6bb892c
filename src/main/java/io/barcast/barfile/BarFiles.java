package io.barcast.barfile;

import io.barcast.market.Delivery;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Progress;
import io.barcast.support.Source;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Reads files that load together or not at all. A refusal names every bad file, so that one run finds them all. */
public final class BarFiles {
    /** After so many, the other files are not looked at. */
    private static final int MOST_REFUSALS = 20;

    /** Takes what is read, and must be able to undo it. It may refuse too, and gets nothing after any refusal. */
    public interface Sink {
        void take(Source table, Delivery delivery);

        void finish(Source table, BarFile.Summary summary);

        /** Waits for what was taken to be stored, and throws any refusal of it. */
        void flush();
    }

    private final ReadOptions options;
    private final Instant now;
    private final Sink sink;
    private final SharedSymbol sharedSymbol = new SharedSymbol();
    private final List<String> passedOver = new ArrayList<>();
    /** By message, since the sink may throw one refusal twice. */
    private final Map<String, InvalidInputException> refusals = new LinkedHashMap<>();

    private int tables;

    private BarFiles(ReadOptions options, Instant now, Sink sink) {
        this.options = options;
        this.now = now;
        this.sink = sink;
    }

    /** Returns the names of the zips' members that were passed over. See {@link BarFile} for {@code now}. */
    public static List<String> read(
            List<Source> files, ReadOptions options, Instant now, Progress progress, Sink sink) {
        var reader = new BarFiles(options, now, sink);
        for (int i = 0; i < files.size(); i++) {
            progress.report("loading", i, files.size());
            reader.unpack(files.get(i));
        }
        attempt(reader.refusals, sink::flush);
        requireNone(reader.refusals.values(), Math.max(reader.tables, files.size()) > 1);
        return reader.passedOver;
    }

    /** Checks what can be checked at once: the headers of the files that need no unpacking. */
    public static void checkHeaders(List<Source> files, ReadOptions options) {
        Map<String, InvalidInputException> refusals = new LinkedHashMap<>();
        var sharedSymbol = new SharedSymbol();
        for (Source file : files) {
            attempt(refusals, () -> {
                if (Packing.isText(file) && new BarFile(file, options, Instant.MAX).takesGivenSymbol()) {
                    sharedSymbol.addName(file.name());
                }
            });
        }
        requireNone(refusals.values(), files.size() > 1);
    }

    private void unpack(Source file) {
        attempt(
                refusals,
                () -> Packing.forEachTable(file, new Packing.Visitor() {
                    @Override
                    public void read(Source table) {
                        readTable(table);
                    }

                    @Override
                    public void unpack(Source member) {
                        BarFiles.this.unpack(member);
                    }

                    @Override
                    public void passOver(String name) {
                        passedOver.add(name);
                    }
                }));
    }

    private void readTable(Source table) {
        tables++;
        var file = new BarFile(table, options, now);
        if (file.takesGivenSymbol()) {
            sharedSymbol.addName(table.name());
        }
        BarFile.Summary summary = file.read(delivery -> {
            if (file.takesGivenSymbol()) {
                sharedSymbol.addBars(table, delivery.bars());
            }
            if (refusals.isEmpty()) {
                sink.take(table, delivery);
            }
        });
        if (refusals.isEmpty()) {
            sink.finish(table, summary);
        }
    }

    private static void attempt(Map<String, InvalidInputException> refusals, Runnable work) {
        try {
            if (refusals.size() < MOST_REFUSALS) {
                work.run();
            }
        } catch (InvalidInputException e) {
            refusals.putIfAbsent(e.reason(), e);
        }
    }

    /** The refusal carries the first field that any file asks for. */
    private static void requireNone(Collection<InvalidInputException> refusals, boolean several) {
        if (refusals.isEmpty()) {
            return;
        }
        String field = refusals.stream()
                .map(InvalidInputException::field)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        String reasons = refusals.stream().map(InvalidInputException::reason).collect(Collectors.joining(".\n"));
        String rest = refusals.size() == MOST_REFUSALS ? "No more files were checked. " : "";
        throw new InvalidInputException(
                field,
                several || refusals.size() > 1
                        ? reasons + ".\n" + rest + "The files load together, so any good ones were left out too."
                        : reasons);
    }
}
