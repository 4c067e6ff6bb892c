package io.barcast.bars;

import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.Delivery;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Factors;
import io.barcast.market.History;
import io.barcast.market.HistoryMerge;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A delivery of bars, or the deletion of a series. The delivered prices are not kept here. They are in the series as it
 * stood just after this step, which taking back the later steps gives again.
 *
 * @param given the stamps that were delivered; none for a deletion
 * @param factors those that came with the delivery
 * @param back from the series after this step to the series before it
 */
record BarStep(long[] given, @Nullable Factors factors, boolean replace, Patch back) implements Step {
    /** A step, and the series after it. */
    record Taken(History after, Done done) {}

    static Taken load(History before, Delivery delivery, boolean generated, boolean replace) {
        HistoryMerge.Joined joined = HistoryMerge.join(delivery, before, generated, replace);
        Bars bars = delivery.bars();
        Patch back = Patch.between(joined.history(), before);
        int added = back.removed().length;
        int replaced = back.put().size();
        return new Taken(
                joined.history(),
                new Done(
                        new BarStep(bars.time(), delivery.factors(), replace, back),
                        change(bars, added, replaced, bars.size() - added - replaced, 0, joined.scale())));
    }

    static Taken delete(History before) {
        Bars bars = before.bars();
        History after = History.empty(bars.symbol(), bars.clock());
        return new Taken(
                after,
                new Done(
                        new BarStep(new long[0], null, false, Patch.between(after, before)),
                        change(bars, 0, 0, 0, bars.size(), 1)));
    }

    static BarStep read(byte[] record, String symbol, Function<String, ExchangeCalendar> calendars) {
        var in = new Unpacker(record);
        return new BarStep(in.stamps(), in.flag() ? in.factors() : null, in.flag(), Patch.read(in, symbol, calendars));
    }

    @Override
    public byte[] record() {
        var out = new Packer().stamps(given).flag(factors != null);
        if (factors != null) {
            out.factors(factors);
        }
        back.write(out.flag(replace));
        return out.bytes();
    }

    BarClock clock() {
        return back.put().clock();
    }

    boolean isDeletion() {
        return given.length == 0;
    }

    /**
     * Does the same to another state of the series.
     *
     * @param result the series as this step once left it
     */
    Taken repeat(History before, History result, boolean alwaysReplace) {
        if (isDeletion()) {
            return delete(before);
        }
        Bars bars = result.bars()
                .filter(i -> Arrays.binarySearch(given, result.bars().time()[i]) >= 0);
        return load(before, new Delivery(bars, factors), result.generated(), replace || alwaysReplace);
    }

    private static LoadChange change(Bars bars, int added, int replaced, int unchanged, int removed, double scale) {
        boolean any = bars.size() > 0;
        return new LoadChange(
                bars.symbol(),
                bars.interval(),
                any ? bars.date(0) : null,
                any ? bars.clock().lastDateOf(bars.time()[bars.size() - 1]) : null,
                added,
                replaced,
                unchanged,
                removed,
                scale);
    }
}
