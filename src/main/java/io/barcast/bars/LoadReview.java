package io.barcast.bars;

import java.util.List;
import java.util.stream.Stream;

/**
 * What the user should know once bars or actions have changed.
 *
 * @param notes about the splits and dividends in the changed dates
 * @param findings those that the change has added
 */
public record LoadReview(List<String> notes, Findings findings) {
    public List<String> lines() {
        return Stream.concat(notes.stream(), findings.lines().stream()).toList();
    }
}
