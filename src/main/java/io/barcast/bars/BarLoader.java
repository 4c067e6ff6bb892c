package io.barcast.bars;

import io.barcast.market.Bars;
import io.barcast.market.Cleaning;
import io.barcast.market.CorporateAction;
import io.barcast.market.Delivery;
import io.barcast.market.Factors;
import io.barcast.market.History;
import io.barcast.market.RecordedAction;
import io.barcast.support.InvalidInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** One load: writes bars, splits and dividends within one transaction, and records in the journal how to take them back. */
public final class BarLoader {
    /**
     * What one delivery did.
     *
     * @param extremeMoves the stamps of bars that {@link Cleaning#isExtreme} flags
     */
    public record Change(LoadChange counts, List<Long> extremeMoves) {}

    /** New actions of one symbol, oldest first, that are still to be held against its bars. */
    private record Unchecked(String source, String symbol, List<CorporateAction> actions) {}

    private final Handle handle;
    private final long id;
    private final boolean generated;
    private final boolean replace;
    private final SymbolWriter writer;
    private final Journal journal;
    private final List<Unchecked> unchecked = new ArrayList<>();

    /**
     * Waits for any other load to end.
     *
     * @param replace whether to load what contradicts the stored bars
     */
    public BarLoader(Handle handle, long job, boolean generated, boolean replace) {
        this.handle = handle;
        this.id = job;
        this.generated = generated;
        this.replace = replace;
        writer = new SymbolWriter(handle);
        journal = new Journal(handle);
        journal.begin(job, Load.LoadKind.INGEST);
    }

    public Change load(Delivery delivery) {
        Bars bars = delivery.bars();
        SymbolWriter.Stored stored = writer.readAround(bars);
        BarStep.Taken taken = BarStep.load(stored.history(), delivery, generated, replace);
        writer.write(stored, taken.after());
        journal.add(id, taken.done());
        return new Change(taken.done().change(), extremeMoves(bars, taken.after()));
    }

    /**
     * Their bars may still be to come, so they are not checked until {@link #checkActions}.
     *
     * @param source names them in a refusal
     */
    public void load(String source, List<CorporateAction> actions) {
        Map<String, List<CorporateAction>> bySymbol = actions.stream()
                .sorted(ActionStep.ORDER)
                .collect(Collectors.groupingBy(CorporateAction::symbol, TreeMap::new, Collectors.toList()));
        bySymbol.forEach((symbol, given) -> {
            List<RecordedAction> before = Adjustments.actions(handle, symbol);
            ActionStep.Taken taken = ActionStep.load(symbol, before, given);
            writer.writeActions(symbol, before, taken.after());
            journal.add(id, taken.done());
            Set<RecordedAction> known = Set.copyOf(before);
            List<CorporateAction> fresh = taken.after().stream()
                    .filter(recorded -> !known.contains(recorded))
                    .map(RecordedAction::action)
                    .toList();
            if (!fresh.isEmpty()) {
                unchecked.add(new Unchecked(source, symbol, fresh));
            }
        });
    }

    /** Refuses the actions that were loaded since the last check, if the bars contradict them. */
    public void checkActions() {
        for (Unchecked one : unchecked) {
            try {
                new ActionChecks(handle).require(one.symbol(), one.actions(), replace);
            } catch (InvalidInputException e) {
                throw new InvalidInputException(e.field(), one.source() + " " + e.reason());
            }
        }
        unchecked.clear();
    }

    /** To be called when the transaction has been rolled back to the last check. */
    public void forgetUnchecked() {
        unchecked.clear();
    }

    /** Ends the load, and returns what the user should know about it. */
    public LoadReview finish(List<String> files) {
        checkActions();
        journal.end(id, files);
        return writer.finish();
    }

    /** The first bar is compared with the stored one before it, so a nightly load of one bar is checked too. */
    private static List<Long> extremeMoves(Bars bars, History history) {
        Factors factors = history.factors();
        int lead = Math.max(0, history.bars().countBefore(bars.time()[0]) - 1);
        double before = history.bars().close()[lead] * factors.at(history.bars().time()[lead]);
        List<Long> moves = new ArrayList<>();
        for (int i = 0; i < bars.size(); i++) {
            double close = bars.close()[i] * factors.at(bars.time()[i]);
            if (Cleaning.isExtreme(before, close)) {
                moves.add(bars.time()[i]);
            }
            before = close;
        }
        return moves;
    }
}
