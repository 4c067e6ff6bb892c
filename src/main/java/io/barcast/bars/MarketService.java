package io.barcast.bars;

import io.barcast.forecast.Preset;
import io.barcast.market.CorporateAction;
import io.barcast.market.Interval;
import io.barcast.market.Universe;
import io.barcast.support.Download;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What users do with bars and universes, whether on a database or through a server. */
public interface MarketService {
    /** Each loaded symbol and interval. */
    List<StoredSeries> series();

    Download bars(
            String symbol,
            @Nullable Interval interval,
            @Nullable LocalDate from,
            @Nullable LocalDate to,
            boolean adjusted);

    /** Returns the journal's entry for the deletion. */
    Load deleteBars(String symbol, @Nullable Interval interval);

    /** See {@link Loads#list}. */
    List<Load> loads(@Nullable String symbol, @Nullable Long before, long limit);

    /** With its changes to each symbol. */
    Load load(long id);

    /**
     * Makes a load's symbols what the other loads alone would have made them. If a later load would then have been
     * refused, so is the undo, unless {@code replace} lets that load replace what it contradicts.
     */
    Undone undo(long load, boolean replace);

    Download features(String symbol, Preset preset);

    List<CorporateAction> actions(String symbol);

    CoverageReport.Result coverage(List<String> symbols, @Nullable String universe, @Nullable Interval interval);

    HealthService health();

    CalendarService calendars();

    List<Universe> universes();

    Universe universe(String name);

    Universe putUniverse(Universe universe);

    void deleteUniverse(String name);
}
