package io.barcast.barfile;

import static java.util.Objects.requireNonNullElse;

import io.barcast.market.Cleaning;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Counts the rows that cleaning drops, and keeps the first few for each reason as examples. */
public final class DroppedRows {
    private static final int MOST_EXAMPLES = 3;

    private final Map<Cleaning.Defect, Long> counts = new EnumMap<>(Cleaning.Defect.class);
    private final List<String> examples = new ArrayList<>();
    private @Nullable String firstFault;
    private @Nullable String firstConflict;
    private long conflicts;

    void add(Cleaning.Defect defect, long line, String detail) {
        if (counts.merge(defect, 1L, Long::sum) <= MOST_EXAMPLES) {
            String example = "line " + line + ": " + defect.label() + ": " + detail;
            examples.add(example);
            firstFault = firstFault == null && defect.isFault() ? example : firstFault;
        }
    }

    void addDuplicate(long line, String detail, boolean differs) {
        add(Cleaning.Defect.DUPLICATE, line, detail);
        if (differs && conflicts++ == 0) {
            firstConflict = "line " + line + ": " + detail;
        }
    }

    /** How many dropped rows differed from the later row for their time. */
    long conflicts() {
        return conflicts;
    }

    /** Refuses a table of this many rows if it cannot be trusted. */
    void judge(CsvTable table, long rows) {
        long all = counts.values().stream().mapToLong(Long::longValue).sum();
        long faults = counts.keySet().stream()
                .filter(Cleaning.Defect::isFault)
                .mapToLong(defect -> counts.getOrDefault(defect, 0L))
                .sum();
        if (faults > rows - all + counts.getOrDefault(Cleaning.Defect.DUPLICATE, 0L) || all == rows) {
            throw table.fault("is mostly bad: " + all + " of its " + rows + " rows would be dropped, first "
                    + requireNonNullElse(firstFault, examples.get(0)));
        }
        if (conflicts >= 10 && 3 * conflicts > rows) {
            throw table.ask(
                    "columns",
                    "gives different bars for the same time in " + conflicts + " of its " + rows + " rows, first "
                            + firstConflict + ". It may mix intervals, or hold several symbols",
                    "name the symbols' column, as in symbol=HEADING");
        }
    }

    /** By the label of each {@link Cleaning.Defect} that occurred. */
    public Map<String, Long> counts() {
        Map<String, Long> labelled = new TreeMap<>();
        counts.forEach((defect, count) -> labelled.put(defect.label(), count));
        return labelled;
    }

    public List<String> examples() {
        return examples;
    }
}
