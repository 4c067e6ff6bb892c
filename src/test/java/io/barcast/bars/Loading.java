package io.barcast.bars;

import io.barcast.market.Bars;
import io.barcast.market.CorporateAction;
import io.barcast.market.Delivery;
import io.barcast.support.Json;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.util.List;
import java.util.function.Consumer;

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
            return new Loaded(id, loader.finish(List.of()).notes());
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
