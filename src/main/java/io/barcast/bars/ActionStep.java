package io.barcast.bars;

import io.barcast.market.CorporateAction;
import io.barcast.market.RecordedAction;
import io.barcast.support.Json;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * A delivery of one symbol's splits and dividends. With none, it follows the deletion of a series, and removes them all
 * if the symbol has no other.
 *
 * @param overwritten the stored actions that it replaced, repeated or removed
 */
record ActionStep(List<CorporateAction> given, List<RecordedAction> overwritten) implements Step {
    /** The order in which actions are judged: a day's split comes before its dividend. */
    static final Comparator<CorporateAction> ORDER =
            Comparator.comparing(CorporateAction::date).thenComparing(CorporateAction::kind);

    /** A step, and the symbol's actions after it. */
    record Taken(List<RecordedAction> after, Done done) {}

    /** Newer values replace stored ones, and one that says that nothing happened removes it. */
    static Taken load(String symbol, List<RecordedAction> before, List<CorporateAction> given) {
        NavigableMap<CorporateAction, RecordedAction> after = byKey(before);
        List<RecordedAction> overwritten = new ArrayList<>();
        int added = 0;
        int unchanged = 0;
        int removed = 0;
        for (CorporateAction action : given) {
            RecordedAction old =
                    action.isNothing() ? after.remove(action) : after.put(action, new RecordedAction(action, true));
            if (old == null) {
                added += action.isNothing() ? 0 : 1;
            } else {
                overwritten.add(old);
                unchanged += old.action().equals(action) ? 1 : 0;
                removed += action.isNothing() ? 1 : 0;
            }
        }
        return new Taken(
                List.copyOf(after.values()),
                new Done(
                        new ActionStep(given, overwritten),
                        change(symbol, given, added, overwritten.size() - unchanged - removed, unchanged, removed)));
    }

    static Taken afterDeletion(String symbol, List<RecordedAction> before, boolean hasBars) {
        List<RecordedAction> gone = hasBars ? List.of() : before;
        return new Taken(
                hasBars ? before : List.of(),
                new Done(
                        new ActionStep(List.of(), gone),
                        change(symbol, gone.stream().map(RecordedAction::action).toList(), 0, 0, 0, gone.size())));
    }

    static ActionStep read(byte[] record) {
        return Json.read(new Unpacker(record).text(), ActionStep.class);
    }

    @Override
    public byte[] record() {
        return new Packer().text(Json.write(this)).bytes();
    }

    /** The symbol's actions before this step, from those after it. */
    List<RecordedAction> takeBack(List<RecordedAction> after) {
        NavigableMap<CorporateAction, RecordedAction> before = byKey(after);
        given.forEach(before::remove);
        before.putAll(byKey(overwritten));
        return List.copyOf(before.values());
    }

    Taken repeat(String symbol, List<RecordedAction> before, boolean hasBars) {
        return given.isEmpty() ? afterDeletion(symbol, before, hasBars) : load(symbol, before, given);
    }

    private static NavigableMap<CorporateAction, RecordedAction> byKey(List<RecordedAction> actions) {
        NavigableMap<CorporateAction, RecordedAction> map = new TreeMap<>(ORDER);
        actions.forEach(recorded -> map.put(recorded.action(), recorded));
        return map;
    }

    private static LoadChange change(
            String symbol, List<CorporateAction> actions, int added, int replaced, int unchanged, int removed) {
        List<LocalDate> dates =
                actions.stream().map(CorporateAction::date).sorted().toList();
        return new LoadChange(
                symbol,
                null,
                dates.isEmpty() ? null : dates.get(0),
                dates.isEmpty() ? null : dates.get(dates.size() - 1),
                added,
                replaced,
                unchanged,
                removed,
                1);
    }
}
