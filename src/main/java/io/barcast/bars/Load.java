package io.barcast.bars;

import io.barcast.support.Labelled;
import io.barcast.support.Text;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entry in the journal: an ingest or a deletion. The counts are of bars, apart from {@code actions}.
 *
 * @param id its job's id, or for a deletion a number that no job has
 * @param actions the splits and dividends that it added, replaced or removed
 * @param changes in a list, those of the symbol that was asked for, or else none
 */
public record Load(
        long id,
        LoadKind kind,
        Instant loadedAt,
        @Nullable Instant undoneAt,
        List<String> files,
        List<String> symbols,
        long added,
        long replaced,
        long unchanged,
        long removed,
        long actions,
        List<LoadChange> changes) {

    /** How a load came about. */
    public enum LoadKind implements Labelled {
        INGEST,
        DELETION
    }

    /** Such as {@code bars: 5 added, 1 replaced; 2 actions changed}. */
    public String summary() {
        String changed = Text.format("%,d %s changed", actions, actions == 1 ? "action" : "actions");
        if (added + replaced + unchanged + removed == 0) {
            return changed;
        }
        return "bars: " + LoadChange.counts(added, replaced, unchanged, removed) + (actions > 0 ? "; " + changed : "");
    }
}
