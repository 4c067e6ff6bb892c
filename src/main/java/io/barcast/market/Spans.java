package io.barcast.market;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Stretches of time, each from just after one stamp up to and including another.
 *
 * @param edges in order: the start of the first stretch, its end, the start of the second, and so on
 */
public record Spans(List<Long> edges) {
    public static final Spans NONE = new Spans(List.of());

    public boolean holds(long time) {
        int found = Collections.binarySearch(edges, time);
        return (found >= 0 ? found : -found - 1) % 2 == 1;
    }

    /** These stretches, with the time after one stamp and up to another put in or taken out. */
    Spans set(long after, long upTo, boolean held) {
        if (after >= upTo) {
            return this;
        }
        var changed =
                new ArrayList<>(edges.stream().filter(edge -> edge < after).toList());
        if (holds(after) != held) {
            changed.add(after);
        }
        if (holds(upTo + 1) != held) {
            changed.add(upTo);
        }
        edges.stream().filter(edge -> edge > upTo).forEach(changed::add);
        return new Spans(changed);
    }
}
