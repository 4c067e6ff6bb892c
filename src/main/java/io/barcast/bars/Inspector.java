package io.barcast.bars;

import io.barcast.market.ActionEffect;
import io.barcast.market.ActionEvidence;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.Factors;
import io.barcast.market.Finding;
import io.barcast.market.FindingKind;
import io.barcast.market.HealthChecks;
import io.barcast.market.History;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** Keeps the findings true to the bars, within one transaction that holds the lock of a {@link SymbolWriter}. */
final class Inspector {
    private static final int MOST_REPORTED = 40;
    /** How many stored bars are held at once while a whole series is checked. */
    private static final int BARS_AT_ONCE = 100_000;

    private static final Set<FindingKind> OF_ACTIONS = EnumSet.of(FindingKind.UNMATCHED_ACTION);
    private static final Set<FindingKind> OF_BARS = EnumSet.complementOf(EnumSet.copyOf(OF_ACTIONS));

    private final Handle handle;
    private final FindingRows rows;
    /** The ids of the series whose findings have come or gone. */
    private final Set<Integer> changed = new HashSet<>();
    /** By symbol, the dates of the bars that have been checked again. */
    private final Map<String, DateRange> checked = new HashMap<>();

    private final Set<String> withChangedActions = new HashSet<>();

    Inspector(Handle handle) {
        this.handle = handle;
        this.rows = new FindingRows(handle);
    }

    /** Checks the series that have not been checked, each in its own transaction, so that no work is lost to a restart. */
    static void catchUp(Jdbi jdbi) {
        List<String> symbols =
                jdbi.withHandle(handle -> handle.select("select distinct symbol from series where not checked")
                        .mapTo(String.class)
                        .list());
        for (String symbol : symbols) {
            jdbi.useTransaction(handle -> {
                SymbolWriter.lock(handle);
                // Another process may have come first.
                if (handle.execute("update series set checked = true where symbol = ? and not checked", symbol) > 0) {
                    var inspector = new Inspector(handle);
                    BarStore.loaded(handle, symbol).forEach(inspector::checkWhole);
                    inspector.actionsChanged(symbol);
                    inspector.finish();
                }
            });
        }
    }

    /**
     * Checks a stretch of a series that has just been written. It reads only a few bars on either side.
     *
     * @param row the series before the change, if there was one
     * @param before the stretch before the change, with the nearest unchanged bar on each side that has one
     * @param after the same stretch now; it is not empty
     */
    void barsChanged(int series, StoredSeries.@Nullable Loaded row, Bars before, History after) {
        Bars bars = after.bars();
        if (row == null) {
            List<Finding> found = HealthChecks.of(bars, after.factors());
            if (!found.isEmpty()) {
                replace(series, OF_BARS, Long.MIN_VALUE, Long.MAX_VALUE, found);
            }
            touch(bars);
        } else {
            check(
                    row,
                    bars,
                    after.factors(),
                    row.first() < before.time()[0],
                    row.last() > before.time()[before.size() - 1]);
            touch(before);
        }
    }

    void actionsChanged(String symbol) {
        withChangedActions.add(symbol);
    }

    /** Holds the actions against the jumps where either may have changed, and returns the findings that are new. */
    Findings finish() {
        Set<String> symbols = new TreeSet<>(withChangedActions);
        symbols.addAll(Adjustments.symbolsWithActionsIn(handle, checked));
        for (String symbol : symbols) {
            for (StoredSeries series : BarStore.loaded(handle, symbol)) {
                int id = series.loaded().id();
                List<ActionEffect> effects = Adjustments.effects(handle, symbol, series.loaded(), series.from());
                replace(id, OF_ACTIONS, Long.MIN_VALUE, Long.MAX_VALUE, HealthChecks.unmatched(effects));
                if (rows.explain(id, HealthChecks.explained(effects))) {
                    changed.add(id);
                }
            }
        }
        if (changed.isEmpty()) {
            return Findings.NONE;
        }
        rows.recount(changed);
        return rows.takeFresh(MOST_REPORTED);
    }

    private void checkWhole(StoredSeries series) {
        StoredSeries.Loaded row = series.loaded();
        Factors factors = Adjustments.factors(handle, row.id());
        for (long from = row.first(); from <= row.last(); ) {
            Bars bars = BarRows.beside(handle, series.symbol(), row, from - 1, BARS_AT_ONCE);
            if (bars.size() == 0) {
                return;
            }
            long last = bars.time()[bars.size() - 1];
            check(row, bars, factors, from > row.first(), last < row.last());
            from = last + 1;
        }
    }

    private void check(StoredSeries.Loaded row, Bars bars, Factors factors, boolean hasEarlier, boolean hasLater) {
        long first = bars.time()[0];
        long last = bars.time()[bars.size() - 1];
        Bars wide = bars;
        if (hasEarlier) {
            wide = BarRows.beside(handle, bars.symbol(), row, first, -HealthChecks.REACH)
                    .followedBy(wide);
        }
        if (hasLater) {
            wide = wide.followedBy(BarRows.beside(handle, bars.symbol(), row, last, HealthChecks.REACH));
        }
        // The bars at the edges are there only to be compared with.
        long end = wide.time()[wide.size() - 1];
        long from = hasEarlier ? first : Long.MIN_VALUE;
        long to = hasLater && end < row.last() ? end - 1 : Long.MAX_VALUE;
        List<Finding> found = HealthChecks.of(wide, factors).stream()
                .filter(finding -> finding.time() >= from && finding.time() <= to)
                .toList();
        replace(row.id(), OF_BARS, from, to, found);
        touch(wide);
    }

    private void replace(int series, Set<FindingKind> kinds, long from, long to, List<Finding> found) {
        if (rows.replace(series, kinds, from, to, found)) {
            changed.add(series);
        }
    }

    /** A split counts at a jump some days from its date, and its evidence reaches some bars further. */
    private void touch(Bars bars) {
        int days = 2 * ActionEvidence.NEAR_DAYS;
        checked.merge(
                bars.symbol(),
                new DateRange(
                        bars.date(0).minusDays(days), bars.date(bars.size() - 1).plusDays(days)),
                DateRange::spanning);
    }
}
