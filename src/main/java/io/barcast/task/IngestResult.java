package io.barcast.task;

import java.util.List;
import java.util.Map;
import java.util.SortedSet;

/**
 * What an ingest did. Every row is added, replaced, unchanged or dropped.
 *
 * @param dropped counts by reason
 * @param extremeMoves bars that moved over 50% from the close before; they are kept
 * @param examples the first few dropped rows and extreme moves
 * @param symbols by interval
 */
public record IngestResult(
        int files,
        long rows,
        long added,
        long replaced,
        long unchanged,
        Map<String, Long> dropped,
        long extremeMoves,
        List<String> examples,
        Map<String, SortedSet<String>> symbols,
        boolean generated) {}
