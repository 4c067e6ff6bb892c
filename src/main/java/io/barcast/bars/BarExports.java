package io.barcast.bars;

import io.barcast.feature.Channel;
import io.barcast.feature.Features;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Preset;
import io.barcast.market.Bars;
import io.barcast.market.BarsBuilder;
import io.barcast.market.CorporateAction;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.support.Csv;
import io.barcast.support.Download;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Stored bars, and the channels made from them, as CSV. */
public record BarExports(BarStore store) {

    public Download bars(
            String symbol,
            @Nullable Interval interval,
            @Nullable LocalDate from,
            @Nullable LocalDate to,
            boolean adjusted) {
        DateRange.requireOrdered(from, to);
        StoredSeries series = store.find(symbol, interval);
        LocalDate first = from == null || from.isBefore(series.from()) ? series.from() : from;
        LocalDate last = to == null || to.isAfter(series.to()) ? series.to() : to;
        if (first.isAfter(last)) {
            return of(new BarsBuilder().build(symbol, series.clock()));
        }
        var range = new DateRange(first, last);
        return of(adjusted ? store.loadAdjusted(series, range) : store.loadUnadjusted(series, range));
    }

    /** In a layout that an ingest reads back. */
    public static Download of(List<CorporateAction> actions) {
        return Csv.download(
                "date,symbol,action,value",
                csv -> actions.forEach(action ->
                        csv.row(action.date(), action.symbol(), action.kind().label(), action.value())));
    }

    public static Download of(Bars bars) {
        return Csv.download("timestamp,symbol,open,high,low,close,volume", csv -> {
            for (int i = 0; i < bars.size(); i++) {
                csv.row(
                        bars.interval().format(bars.time()[i]),
                        bars.symbol(),
                        bars.open()[i],
                        bars.high()[i],
                        bars.low()[i],
                        bars.close()[i],
                        bars.volume()[i]);
            }
        });
    }

    /** The unscaled channels of every bar that a window can hold: in regular hours, and past the warm-up. */
    public Download features(String symbol, Preset preset) {
        Hyperparameters settings = preset.defaults();
        StoredSeries series = store.find(symbol, settings.interval());
        List<Channel> channels = settings.features().channels();
        String header = channels.stream().map(Channel::header).collect(Collectors.joining(",", "timestamp,", ""));
        return Csv.download(header, csv -> {
            Bars bars = store.loadFor(series, series.span(), settings, /* wholeHistory= */ true);
            var features = new Features(bars, settings.features());
            Object[] cells = new Object[1 + channels.size()];
            for (int i = settings.features().warmUp(); i < bars.size(); i++) {
                cells[0] = bars.interval().format(bars.time()[i]);
                for (int c = 0; c < channels.size(); c++) {
                    cells[1 + c] = features.column(channels.get(c))[i];
                }
                csv.row(cells);
            }
        });
    }
}
