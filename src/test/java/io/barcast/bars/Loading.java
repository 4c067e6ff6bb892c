package io.barcast.bars;

import io.barcast.market.Bars;
import io.barcast.market.CorporateAction;
import io.barcast.market.Delivery;
import io.barcast.market.Interval;
import io.barcast.support.Json;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Loads bars and actions straight into a database, each call as one load. */
record Loading(TestApp app) implements AutoCloseable {
    /** A load's id, and what it had to say. */
    record Loaded(long id, List<String> notes) {}

    Loading() {
        this(new TestApp());
    }

    long bars(Bars bars) {
        return run(false, loader -> loader.load(new Delivery(bars, null))).id();
    }

    long replace(Bars bars) {
        return run(true, loader -> loader.load(new Delivery(bars, null))).id();
    }

    Loaded actions(CorporateAction... actions) {
        return run(false, loader -> loader.load("actions.csv", List.of(actions)));
    }

    Loaded run(boolean replace, Consumer<BarLoader> work) {
        return app.jdbi.inTransaction(handle -> {
            long id = new Journal(handle).nextId();
            var loader = new BarLoader(handle, id, false, replace);
            work.accept(loader);
            return new Loaded(id, loader.finish(List.of()));
        });
    }

    MarketService market() {
        return app.barcast.market();
    }

    Bars raw(String symbol) {
        StoredSeries series = app.stores.bars().find(symbol, null);
        return app.stores.bars().loadUnadjusted(series, series.span());
    }

    Bars adjusted(String symbol) {
        StoredSeries series = app.stores.bars().find(symbol, null);
        return app.stores.bars().load(series, series.span());
    }

    /** All that can be read of a symbol, to the last digit. */
    String everything(String symbol) {
        var text = new StringBuilder(market().actions(symbol).toString());
        for (StoredSeries series : market().series()) {
            if (series.symbol().equals(symbol)) {
                text.append(Json.write(series));
                text.append(Samples.text(market().bars(symbol, series.interval(), null, null, false)));
                text.append(Samples.text(market().bars(symbol, series.interval(), null, null, true)));
            }
        }
        return text.toString();
    }

    /** Generated daily bars from 2019-01-02 on. */
    static Bars daily(String symbol, int size) {
        return Samples.market(Interval.DAY, 0).bars(symbol).slice(0, size);
    }

    static Bars named(String symbol, Bars bars) {
        return new Bars(
                symbol, bars.clock(), bars.time(), bars.open(), bars.high(), bars.low(), bars.close(), bars.volume());
    }

    static Bars rounded(Bars bars, int decimals) {
        double unit = Math.pow(10, decimals);
        UnaryOperator<double[]> round = prices -> Arrays.stream(prices)
                .map(price -> Math.rint(price * unit) / unit)
                .toArray();
        return new Bars(
                bars.symbol(),
                bars.clock(),
                bars.time(),
                round.apply(bars.open()),
                round.apply(bars.high()),
                round.apply(bars.low()),
                round.apply(bars.close()),
                bars.volume());
    }

    static CorporateAction split(Bars bars, int exDate, double value) {
        return new CorporateAction(bars.symbol(), bars.date(exDate), CorporateAction.Kind.SPLIT, value);
    }

    static CorporateAction dividend(Bars bars, int exDate, double value) {
        return new CorporateAction(bars.symbol(), bars.date(exDate), CorporateAction.Kind.DIVIDEND, value);
    }

    @Override
    public void close() {
        app.close();
    }
}
