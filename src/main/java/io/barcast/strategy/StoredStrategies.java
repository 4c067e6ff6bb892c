package io.barcast.strategy;

import static java.util.Objects.requireNonNull;

import io.barcast.bars.Skipped;
import io.barcast.market.BarClock;
import io.barcast.support.Csv;
import io.barcast.support.Download;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Text;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** The strategies of a database. */
public final class StoredStrategies implements StrategyService {
    private final Stores stores;
    private final BookStore books;

    public StoredStrategies(Jdbi jdbi) {
        stores = Stores.on(jdbi);
        books = stores.books();
    }

    @Override
    public List<Strategy> list() {
        return books.all().stream().map(book -> describe(book, true)).toList();
    }

    @Override
    public Strategy get(String name, @Nullable Integer number) {
        StoredBook book = books.get(name, number);
        return describe(book, number == null || number == books.get(name, null).number());
    }

    @Override
    public Strategy put(StrategySpec spec, boolean unchecked) {
        if (!unchecked) {
            check(spec);
        }
        books.put(spec, book -> !unchecked && hasOtherSymbols(book));
        return get(spec.name(), null);
    }

    @Override
    public void check(StrategySpec spec) {
        new StrategyTerms(stores).of(spec);
    }

    @Override
    public void delete(String name) {
        books.delete(books.get(name, null).strategy().name());
    }

    @Override
    public Download csv(String name, @Nullable Integer number, Strategy.File file) {
        StoredBook book = books.get(name, number);
        BookState state = books.state(book)
                .orElse(new BookState(
                        "",
                        ZoneOffset.UTC,
                        Instant.EPOCH,
                        false,
                        0,
                        0,
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of(),
                        false));
        return switch (file) {
            case ORDERS -> state.ordersCsv();
            case POSITIONS -> state.positionsCsv();
            case TRADES -> StoredBacktests.csv(trades(name, book.number())::forEach);
            case EQUITY ->
                Csv.download(
                        "date,equity", csv -> books.equity(book).forEach(day -> csv.row(day.date(), day.equity())));
        };
    }

    public List<Strategy.Equity> equity(String name, int number) {
        return books.equity(books.get(name, number));
    }

    /** By symbol, and then in time order. */
    public List<TracedTrade> trades(String name, int number) {
        StoredBook book = books.get(name, number);
        List<TracedTrade> all = new ArrayList<>();
        if (book.standing() != null) {
            BarClock clock = stores.models()
                    .find(book.strategy().model())
                    .card()
                    .calendar()
                    .clock(requireNonNull(book.terms()).interval());
            Map<Map.Entry<String, Long>, ForecastStore.Origin> origins = books.origins(book);
            stores.backtests()
                    .forEachTrade(
                            book.standing().job(),
                            trade -> all.add(TracedTrade.tracer(
                                            clock,
                                            Map.of(
                                                    trade.symbol(),
                                                    Stream.ofNullable(origins.get(
                                                                    Map.entry(trade.symbol(), trade.signalTime())))
                                                            .toList()))
                                    .apply(trade)));
        }
        // A night that was published meanwhile has replaced the rows that were being read.
        return books.get(name, number).equals(book) ? all : trades(name, number);
    }

    private Strategy describe(StoredBook book, boolean present) {
        StoredBook.Terms terms = book.terms();
        StoredBook.Standing standing = book.standing();
        BookState state = books.state(book).orElse(null);
        return new Strategy(
                book.strategy(),
                book.number(),
                terms == null ? null : terms.symbols(),
                terms == null ? null : terms.rules(),
                terms == null || standing == null ? null : terms.interval().format(standing.first()),
                standing == null ? null : Long.valueOf(standing.job()),
                state,
                present ? warnings(book, state) : List.of("This book is closed, and no night changes it."));
    }

    private List<String> warnings(StoredBook book, @Nullable BookState state) {
        List<String> warnings = new ArrayList<>();
        if (state != null && !state.lacking().isEmpty()) {
            warnings.add("Its last night lacks " + Text.some(state.lacking()) + ".");
        }
        if (state != null && state.expires().isBefore(Instant.now())) {
            warnings.add("Its last night is of " + state.bar() + ", and it is too late to place that night's orders.");
        }
        if (state == null && book.number() > 1) {
            List<String> held = books.state(books.get(book.strategy().name(), book.number() - 1)).stream()
                    .flatMap(former -> former.positions().stream())
                    .map(BookState.Position::symbol)
                    .distinct()
                    .toList();
            warnings.add("It was changed, so book " + (book.number() - 1) + " is closed and this one starts afresh."
                    + (held.isEmpty() ? "" : " No order will close that book's positions in " + Text.some(held) + "."));
        }
        try {
            List<Skipped> left = new StrategyTerms(stores)
                    .selection(
                            book.strategy(),
                            stores.models().find(book.strategy().model()))
                    .skipped();
            if (!left.isEmpty()) {
                warnings.add("It leaves out "
                        + Text.some(left.stream().map(Skipped::symbol).toList())
                        + ", which cannot be traded on the stored bars.");
            }
            if (hasOtherSymbols(book)) {
                warnings.add(
                        "Its symbols have changed since the book's first night. Apply it again to open a book that trades them.");
            }
        } catch (InvalidInputException e) {
            warnings.add("It cannot run: " + e.getMessage() + ".");
        }
        return warnings;
    }

    private boolean hasOtherSymbols(StoredBook book) {
        return book.terms() != null
                && !book.terms()
                        .symbols()
                        .equals(new StrategyTerms(stores).of(book.strategy()).symbols());
    }
}
