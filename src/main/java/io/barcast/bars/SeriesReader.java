package io.barcast.bars;

import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.BarsBuilder;
import io.barcast.market.CorporateAction;
import io.barcast.market.DateRange;
import io.barcast.market.HealthChecks;
import io.barcast.market.Interval;
import io.barcast.market.Resampling;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jdbi.v3.core.Handle;

/** Reads one series within one snapshot: its loaded bars, then those of its extension, resampled to its interval. */
record SeriesReader(Handle handle, StoredSeries series, Prices prices) {
    /** Which form of the stored prices is read. */
    enum Prices {
        LOADED,
        ADJUSTED,
        /** Adjusted, and without the bars and ticks that are known to be bad. */
        USABLE
    }

    /** Closes of one bar from two sources differ by less than this share, unless their prices are on different scales. */
    private static final double TOLERANCE = 0.05;

    Bars read(DateRange range) {
        StoredSeries.Loaded loaded = series.loaded();
        DateRange whole = wholeBars(series.clock(), range);
        boolean adjusted = prices != Prices.LOADED;
        Bars bars = rows(loaded, whole, adjusted);
        StoredSeries.Loaded shorter = series.extension();
        long closes = loaded.closes();
        if (shorter != null) {
            Optional<UnaryOperator<Bars>> scale = scaleAcrossTheJoin(shorter);
            if (scale.isPresent()) {
                bars = (adjusted ? scale.get().apply(bars) : bars).followedBy(later(shorter, whole));
                closes = series.closes();
            }
        }
        return (series.resampled() ? Resampling.to(series.interval(), bars, loaded.opens(), closes) : bars)
                .during(range);
    }

    /** The extension's bars in these dates that follow the loaded ones. */
    private Bars later(StoredSeries.Loaded shorter, DateRange range) {
        LocalDate from = Collections.max(List.of(range.from(), lastLoadedDate()));
        Bars bars = resampled(
                        shorter,
                        new DateRange(from, Collections.max(List.of(from, range.to()))),
                        prices != Prices.LOADED)
                .during(range);
        return bars.slice(bars.countBefore(series.loaded().last() + 1), bars.size());
    }

    /**
     * What puts adjusted loaded bars on the extension's scale, by the splits and dividends that came after them. It is
     * empty if the two then disagree on the last loaded bar, since joining them would make up a jump.
     */
    private Optional<UnaryOperator<Bars>> scaleAcrossTheJoin(StoredSeries.Loaded shorter) {
        StoredSeries.Loaded loaded = series.loaded();
        LocalDate date = lastLoadedDate();
        Bars history = rows(loaded, new DateRange(date, date), true);
        if (history.size() == 0) {
            return Optional.empty();
        }
        double lastClose = history.close()[history.size() - 1];
        // Far enough to hold the extension's first bar, where it starts after a gap.
        LocalDate first = Collections.max(
                List.of(date, loaded.clock().dateOf(loaded.clock().firstFrom(shorter.opens()))));
        Bars following = resampled(shorter, new DateRange(date, first.plusDays(1)), true);
        int shared = following.indexOf(loaded.last());
        int next = following.countBefore(loaded.last());

        var unit = new BarsBuilder();
        unit.add(loaded.closes() - 1, 1, 1, 1, 1, 1);
        Bars known = Adjustments.apply(handle, shorter, unit.build(series.symbol(), shorter.clock()));
        double price = known.close()[0];
        double volume = known.volume()[0];
        // The extension cannot show an action from before its first bar, nor a split that its prices already allow for.
        LocalDate starts = shorter.clock().dateOf(shorter.first());
        for (CorporateAction action :
                Adjustments.actionsAfter(handle, series.symbol(), loaded.clock().lastDateOf(loaded.last()))) {
            boolean before = !action.date().isAfter(starts);
            if (action.kind() != CorporateAction.Kind.SPLIT) {
                price *= before && action.value() < lastClose ? 1 - action.value() / lastClose : 1;
            } else if (next < following.size()
                    && !action.date().isAfter(shorter.clock().dateOf(shorter.last()))
                    && (before || known.volume()[0] == 1)) {
                double jump = lastClose
                        * price
                        / (shared < 0 ? following.open()[next] : following.close()[shared]);
                double split = Math.log(jump) / Math.log(action.value()) > 0.5 ? action.value() : 1;
                price /= split;
                volume *= split;
            }
        }
        if (shared >= 0 && Math.abs(lastClose * price / following.close()[shared] - 1) > TOLERANCE) {
            return Optional.empty();
        }
        double priceFactor = price;
        double volumeFactor = volume;
        return Optional.of(bars -> bars.scaled(priceFactor, volumeFactor));
    }

    private LocalDate lastLoadedDate() {
        return series.loaded().clock().dateOf(series.loaded().last());
    }

    private Bars resampled(StoredSeries.Loaded shorter, DateRange range, boolean adjust) {
        BarClock clock = series.loaded().clock();
        return Resampling.to(
                clock.interval(), rows(shorter, wholeBars(clock, range), adjust), shorter.opens(), shorter.closes());
    }

    private Bars rows(StoredSeries.Loaded loaded, DateRange range, boolean adjust) {
        BarClock clock = loaded.clock();
        Bars raw = BarRows.read(
                handle, loaded.id(), series.symbol(), clock, clock.startOf(range.from()), clock.endOf(range.to()));
        if (prices == Prices.USABLE && raw.size() > 0) {
            raw = HealthChecks.withoutBad(
                    raw, new FindingRows(handle).skipped(loaded.id(), raw.time()[0], raw.time()[raw.size() - 1]));
        }
        return adjust ? Adjustments.apply(handle, loaded, raw) : raw;
    }

    /** The range, carried on to the end of a week that starts in it. */
    private static DateRange wholeBars(BarClock clock, DateRange range) {
        return clock.interval() == Interval.WEEK
                ? new DateRange(
                        range.from(), clock.dateOf(clock.stampOf(range.to())).plusDays(6))
                : range;
    }
}
