package io.barcast.strategy;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.barcast.backtest.Book;
import io.barcast.backtest.Engine;
import io.barcast.bars.StoredSeries;
import io.barcast.bars.SymbolSelection;
import io.barcast.forecast.model.ModelCard;
import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.queue.JobContext;
import io.barcast.support.Progress;
import io.barcast.support.Text;
import io.barcast.training.ModelInputs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Adds a night's decisions to a book's earlier ones, and has the engine trade them all from the first night on. */
record BookKeeper(Stores stores, StoredBook book) {
    /** What a night changes. {@code decisions} holds only the new ones. */
    record Update(
            long book,
            StoredBook.Terms terms,
            StoredBook.Standing standing,
            List<Decision> decisions,
            Book traded,
            BookState state) {}

    /** Null if the book has gone past this night, which then changes nothing. {@code notes} hears what is unusual. */
    @Nullable
    Update carryOn(ForecastPlan plan, Night night, JobContext context, List<String> notes) {
        DueBar due = night.due();
        BarClock clock = due.clock();
        StoredBook.Standing before = book.standing();
        if (before != null && before.last() > due.stamp()) {
            ForecastPlanner.requireWithin(book, due);
            notes.add("The book had already gone on to " + clock.interval().format(before.last())
                    + ", so this night did not change it.");
            return null;
        }
        StoredBook.Terms terms = requireNonNullElse(
                book.terms(), new StoredBook.Terms(clock.interval(), requireNonNull(plan.symbols()), plan.rules()));
        Map<String, NavigableMap<Long, Decision>> decisions = new TreeMap<>();
        terms.symbols().forEach(symbol -> decisions.put(symbol, new TreeMap<>()));
        List<Decision> added = new ArrayList<>();
        stores.books()
                .decisions(book)
                .forEach(one -> requireNonNull(decisions.get(one.symbol()))
                        .put(one.prediction().time(), one));
        for (Decision one : night.decisions()) {
            NavigableMap<Long, Decision> own = decisions.get(one.symbol());
            if (own != null && own.putIfAbsent(one.prediction().time(), one) == null) {
                added.add(one);
            }
        }
        long[] missed = added.stream()
                .mapToLong(one -> one.prediction().time())
                .filter(time -> time < due.stamp())
                .distinct()
                .sorted()
                .toArray();
        if (missed.length > 0) {
            notes.add(Text.format(
                    "No night was run for %,d of the strategy's bars, from %s on. They are now backfilled, so the book may hold positions whose orders were never published.",
                    missed.length, clock.interval().format(missed[0])));
        } else if (before != null && before.last() == due.stamp()) {
            notes.add(
                    "This night had been run before. Its decisions stand, and only symbols that it lacked were added.");
        }
        long first = before != null ? before.first() : missed.length > 0 ? missed[0] : due.stamp();
        var range = new DateRange(clock.dateOf(first), due.date());
        var engine = new Engine(
                terms.rules(),
                clock,
                range,
                book.strategy().startingCapital(),
                terms.symbols().size());
        Book traded = engine.run(inputs(engine, night.model().card(), decisions, context.progress()), due.stamp());
        return new Update(
                book.id(),
                terms,
                new StoredBook.Standing(first, due.stamp(), context.job()),
                added,
                traded,
                BookState.of(traded, due, decisions, night.generated()));
    }

    private List<Engine.Input> inputs(
            Engine engine, ModelCard model, Map<String, NavigableMap<Long, Decision>> decisions, Progress progress) {
        var shorter =
                new ShorterBars(stores.bars(), engine.rules(), engine.clock().interval(), engine.range());
        List<Engine.Input> inputs = new ArrayList<>();
        for (StoredSeries series : SymbolSelection.exactly(
                        stores.bars(), engine.clock().interval(), decisions.keySet())
                .series()) {
            progress.report("drawing up the book", inputs.size(), decisions.size());
            Bars bars = ModelInputs.traded(stores.bars(), series, engine.range(), model.settings());
            inputs.add(new Engine.Input(
                    bars,
                    shorter.behind(bars),
                    requireNonNull(decisions.get(series.symbol())).values().stream()
                            .map(Decision::prediction)
                            .toList()));
        }
        return inputs;
    }
}
