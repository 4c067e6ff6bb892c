package io.barcast.ingest;

import io.barcast.barfile.NumberStyle;
import io.barcast.barfile.ReadOptions;
import io.barcast.barfile.Stamps;
import io.barcast.market.BarClock;
import io.barcast.market.CorporateAction;
import io.barcast.support.Csv;
import io.barcast.support.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Writes Alpaca's answers as tables, so that they are cleaned and checked by the rules for files.
 *
 * @param end of the time that was asked for; a bar that runs past it is not whole
 */
record AlpacaTables(BarClock clock, Instant end) {
    /** Settles all that a file could leave open. */
    ReadOptions options() {
        return new ReadOptions(null, null, clock.interval(), null, NumberStyle.POINT, Stamps.START, Map.of());
    }

    /** Nothing if none of the bars is whole. */
    Optional<Source> bars(String symbol, List<AlpacaApi.Bar> bars) {
        List<AlpacaApi.Bar> whole = bars.stream()
                .filter(bar -> clock.closes(stamp(bar)) <= end.getEpochSecond())
                .toList();
        return whole.isEmpty()
                ? Optional.empty()
                : Optional.of(table(
                        "Alpaca's " + symbol,
                        "timestamp,symbol,open,high,low,close,volume",
                        csv -> whole.forEach(bar -> csv.row(
                                clock.interval().format(stamp(bar)),
                                symbol,
                                bar.o(),
                                bar.h(),
                                bar.l(),
                                bar.c(),
                                bar.v()))));
    }

    /**
     * Nothing for the other kinds. A spin-off's size depends on another stock's price, and the API does not say whether a
     * stock dividend's rate counts the old share too.
     */
    static Optional<CorporateAction> action(String symbol, LocalDate date, String kind, AlpacaApi.Action action) {
        return switch (kind) {
            case "forward_splits", "reverse_splits" ->
                Optional.of(new CorporateAction(
                        symbol, date, CorporateAction.Kind.SPLIT, action.newRate() / action.oldRate()));
            case "cash_dividends" ->
                Optional.of(new CorporateAction(symbol, date, CorporateAction.Kind.DIVIDEND, action.rate()));
            default -> Optional.empty();
        };
    }

    static Source actions(String symbol, List<CorporateAction> actions) {
        return table(
                "Alpaca's list of actions for " + symbol,
                "date,symbol,action,value",
                csv -> actions.forEach(
                        action -> csv.row(action.date(), symbol, action.kind().label(), action.value())));
    }

    private long stamp(AlpacaApi.Bar bar) {
        return clock.interval().isIntraday()
                ? bar.t().getEpochSecond()
                : clock.stampOf(LocalDate.ofInstant(bar.t(), clock.calendar().zone()));
    }

    private static Source table(String name, String header, Consumer<Csv> rows) {
        var text = new ByteArrayOutputStream();
        try {
            Csv.download(header, rows).body().writeTo(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Source.of(name, text.toByteArray());
    }
}
