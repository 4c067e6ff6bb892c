package io.barcast.barfile;

import io.barcast.market.Cleaning;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Counts the rows that cleaning drops, and keeps the first few as examples. */
public final class DroppedRows {
    private static final int MOST_EXAMPLES = 5;

    private final Map<String, Long> counts = new TreeMap<>();
    private final List<String> examples = new ArrayList<>();

    void add(Cleaning.Defect defect, long line, String detail) {
        add(defect, 1);
        if (examples.size() < MOST_EXAMPLES) {
            examples.add("line " + line + ": " + defect.label() + ": " + detail);
        }
    }

    void add(Cleaning.Defect defect, long rows) {
        if (rows > 0) {
            counts.merge(defect.label(), rows, Long::sum);
        }
    }

    /** By the label of each {@link Cleaning.Defect} that occurred. */
    public Map<String, Long> counts() {
        return counts;
    }

    public List<String> examples() {
        return examples;
    }
}
