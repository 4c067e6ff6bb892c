package io.barcast.bars;

import io.barcast.market.Bars;
import io.barcast.market.Cleaning;
import io.barcast.market.CorporateAction;
import io.barcast.market.Delivery;
import io.barcast.market.Factors;
import io.barcast.market.HistoryMerge;
import io.barcast.support.InvalidInputException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** Writes bars within one transaction. Newer values replace stored ones, and equal ones are left untouched. */
public final class BarLoader {
    /**
     * What one call did.
     *
     * @param extremeMoves the stamps of bars that {@link Cleaning#isExtreme} flags
     * @param scale see {@link HistoryMerge.Joined}
     */
    public record Change(int added, int replaced, int unchanged, List<Long> extremeMoves, double scale) {}

    private final Handle handle;
    private final boolean generated;

    /** Waits for any other load to end: each compares with what is stored, which must not change under it. */
    public BarLoader(Handle handle, boolean generated) {
        this.handle = handle;
        this.generated = generated;
        lock(handle);
    }

    static void lock(Handle handle) {
        handle.execute("select pg_advisory_xact_lock(hashtext('barcast bars'))");
    }

    public Change load(Delivery delivery) {
        Bars bars = delivery.bars();
        long first = bars.time()[0];
        long last = bars.time()[bars.size() - 1];
        StoredSeries series = BarStore.joinedBy(handle, bars);
        if (series != null && series.generated() != generated) {
            throw new InvalidInputException("has " + bars.symbol() + ", which already has "
                    + (generated ? "real" : "generated") + " bars at this interval, and the two kinds are never mixed");
        }
        Bars stored = series == null ? bars.slice(0, 0) : BarRows.around(handle, series.loaded(), bars);
        Factors factors = series == null
                ? Factors.NONE
                : Adjustments.factors(
                        handle, series.loaded().id(), series.loaded().first());
        HistoryMerge.Joined joined = new HistoryMerge(delivery, stored, factors).join();

        List<Long> replaced = new ArrayList<>();
        var write = new BitSet();
        for (int i = 0; i < bars.size(); i++) {
            int at = stored.indexOf(bars.time()[i]);
            write.set(i, at < 0 || !bars.sameValues(i, stored, at));
            if (at >= 0 && write.get(i)) {
                replaced.add(bars.time()[i]);
            }
        }
        int added = write.cardinality() - replaced.size();
        // One bar's adjusted close cannot show a dividend, which needs the bar before.
        int id = extend(bars, first, last, added, delivery.factors() != null && bars.size() > 1);
        if (!replaced.isEmpty()) {
            BarRows.delete(handle, id, replaced);
        }
        if (!write.isEmpty()) {
            BarRows.write(handle, id, bars, write);
        }
        if (!joined.factors().equals(factors)) {
            Adjustments.replace(handle, id, factors, joined.factors());
        }
        return new Change(
                added,
                replaced.size(),
                bars.size() - write.cardinality(),
                extremeMoves(bars, stored, joined.factors()),
                joined.scale());
    }

    public void load(List<CorporateAction> actions) {
        if (!actions.isEmpty()) {
            Adjustments.save(handle, actions);
        }
    }

    private int extend(Bars bars, long first, long last, int added, boolean includesDividends) {
        return handle.createQuery("""
                        insert into series (symbol, calendar, interval, first_time, last_time, bars, generated, dividends_included_to)
                        values (:symbol, :calendar, :interval, to_timestamp(:first), to_timestamp(:last), :added, :generated,
                                case when :includes then to_timestamp(:last) end)
                        on conflict (symbol, interval) do update
                        set first_time = least(series.first_time, excluded.first_time),
                            last_time = greatest(series.last_time, excluded.last_time),
                            bars = series.bars + excluded.bars,
                            dividends_included_to = greatest(series.dividends_included_to, excluded.dividends_included_to)
                        returning id
                        """)
                .bind("symbol", bars.symbol())
                .bind("calendar", bars.clock().calendar().name())
                .bind("interval", bars.interval().label())
                .bind("first", first)
                .bind("last", last)
                .bind("added", added)
                .bind("generated", generated)
                .bind("includes", includesDividends)
                .mapTo(Integer.class)
                .one();
    }

    /** The first bar is compared with the stored one before it, so a nightly load of one bar is checked too. */
    private static List<Long> extremeMoves(Bars bars, Bars stored, Factors factors) {
        Bars lead = stored.countBefore(bars.time()[0]) > 0 ? stored : bars;
        double before = lead.close()[0] * factors.at(lead.time()[0]);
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
