package io.barcast.strategy;

import io.barcast.backtest.Book;
import io.barcast.backtest.NoSignal;
import io.barcast.backtest.Prediction;
import io.barcast.db.Rows;
import io.barcast.market.DateRange;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Labelled;
import io.barcast.support.Names;
import io.barcast.support.NotFoundException;
import io.barcast.support.Suggestions;
import io.barcast.support.Text;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jspecify.annotations.Nullable;

/** Strategies' books, and the decisions from which each is drawn up. A strategy is the last of its books. */
final class BookStore {
    private static final String SELECT = """
            select id, number, definition, terms, date_part('epoch', first_time)::bigint as first,
                   date_part('epoch', last_time)::bigint as last, job_id from book
            """;

    private final Jdbi jdbi;

    BookStore(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    /** Each strategy's present book, by name. */
    List<StoredBook> all() {
        return jdbi.withHandle(handle -> handle.select(
                        SELECT
                                + "where number = (select max(number) from book b where b.strategy = book.strategy) order by strategy")
                .map((row, unused) -> book(row))
                .list());
    }

    /** A strategy's present book, for a name in a spec, where an unknown one is bad input. */
    StoredBook find(String name) {
        return jdbi.withHandle(handle -> present(handle, name))
                .orElseThrow(() -> new InvalidInputException("strategy", unknown(name)));
    }

    /** {@code number} is null for the present one. */
    StoredBook get(String name, @Nullable Integer number) {
        StoredBook present = jdbi.withHandle(handle -> present(handle, name))
                .orElseThrow(() -> new NotFoundException(unknown(name)));
        return number == null
                ? present
                : jdbi.withHandle(handle -> handle.select(SELECT + "where strategy = ? and number = ?", name, number)
                                .map((row, unused) -> book(row))
                                .findOne())
                        .orElseThrow(() -> new NotFoundException(
                                name + " has no book " + number + "; its last is " + present.number()));
    }

    /** The book that a night carries on; null if it is not a strategy's. */
    @Nullable
    StoredBook of(ForecastPlan plan) {
        return jdbi.withHandle(handle -> of(handle, plan));
    }

    static @Nullable StoredBook of(Handle handle, ForecastPlan plan) {
        String name = plan.strategy();
        return name == null
                ? null
                : present(handle, name)
                        .filter(book -> Objects.equals(plan.book(), book.id()))
                        .orElseThrow(() -> new InvalidInputException(
                                "strategy",
                                name + " was changed or deleted after this night was planned; submit it again"));
    }

    /** Holds back every other change to the strategy until the transaction ends. */
    static void lock(Handle transaction, String name) {
        transaction.execute("set local idle_in_transaction_session_timeout = 0");
        transaction.execute("select pg_advisory_xact_lock(hashtext('barcast strategy'), hashtext(?))", name);
    }

    /**
     * Opens a book for a strategy that is new or has changed. One that has had a night is kept.
     *
     * @param outdated whether a book of the same definition must be closed all the same
     */
    void put(StrategySpec strategy, Predicate<StoredBook> outdated) {
        jdbi.useTransaction(handle -> {
            lock(handle, strategy.name());
            if (present(handle, strategy.name())
                    .filter(book -> book.strategy().equals(strategy) && !outdated.test(book))
                    .isEmpty()) {
                handle.execute("delete from book where strategy = ? and job_id is null", strategy.name());
                handle.execute(
                        "insert into book (strategy, number, definition) select ?, coalesce(max(number), 0) + 1, ?::json from book where strategy = ?",
                        strategy.name(),
                        Json.write(strategy),
                        strategy.name());
            }
        });
    }

    /** With all its books. */
    void delete(String name) {
        jdbi.useTransaction(handle -> {
            lock(handle, name);
            handle.execute("delete from trade where job_id in (select job_id from book where strategy = ?)", name);
            handle.execute("delete from book where strategy = ?", name);
        });
    }

    List<ForecastPlan> unfinishedNights(StoredBook book) {
        return jdbi.withHandle(handle -> handle.select("""
                        select resolved from job
                        where kind = 'forecast' and state in ('queued', 'running') and (resolved ->> 'book')::bigint = ?
                        """, book.id())
                .map((row, unused) -> Json.read(row.getString(1), ForecastPlan.class))
                .list());
    }

    List<Decision> decisions(StoredBook book) {
        return jdbi.withHandle(handle -> handle.select("""
                        select symbol, date_part('epoch', time)::bigint, move, low, high, declined, model_version_id, job_id, data, backfilled
                        from decision where book_id = ?
                        """, book.id())
                .map((row, unused) -> new Decision(
                        row.getString(1),
                        new Prediction(
                                row.getLong(2),
                                row.getDouble(3),
                                row.getDouble(4),
                                row.getDouble(5),
                                row.getString(6) == null ? null : Labelled.parse(NoSignal.class, row.getString(6))),
                        row.getLong(7),
                        row.getLong(8),
                        row.getString(9),
                        row.getBoolean(10)))
                .list());
    }

    /** Where the forecast behind each of the book's trades came from, by its symbol and its signal's stamp. */
    Map<Map.Entry<String, Long>, ForecastStore.Origin> origins(StoredBook book) {
        return jdbi.withHandle(handle -> handle.select("""
                        select distinct d.symbol, date_part('epoch', time)::bigint, (time at time zone 'UTC')::date, name || '@' || version, data, d.job_id
                        from book b join decision d on d.book_id = b.id join model_version v on v.id = model_version_id
                        join trade t on (t.job_id, t.symbol, t.signal_time) = (b.job_id, d.symbol, d.time) where b.id = ?
                        """, book.id())
                .map((row, unused) -> Map.entry(
                        Map.entry(row.getString(1), row.getLong(2)),
                        new ForecastStore.Origin(
                                new DateRange(row.getObject(3, LocalDate.class), row.getObject(3, LocalDate.class)),
                                row.getString(4),
                                row.getString(5),
                                row.getLong(6))))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** Empty until its first night. */
    Optional<BookState> state(StoredBook book) {
        return column("state", book, BookState.class);
    }

    List<Strategy.Equity> equity(StoredBook book) {
        return column("equity", book, Strategy.Equity[].class).map(List::of).orElse(List.of());
    }

    /** Within a transaction that holds the strategy's lock. */
    static void write(Handle handle, BookKeeper.Update update) {
        PreparedBatch batch = handle.prepareBatch(
                "insert into decision values (?, ?, to_timestamp(?), ?, ?, ?, ?::text, ?, ?, ?, ?)");
        for (Decision decision : update.decisions()) {
            Prediction prediction = decision.prediction();
            batch.add(
                    update.book(),
                    decision.symbol(),
                    prediction.time(),
                    prediction.move(),
                    prediction.low(),
                    prediction.high(),
                    prediction.declined() == null ? null : prediction.declined().label(),
                    decision.version(),
                    decision.job(),
                    decision.data(),
                    decision.backfilled());
        }
        batch.execute();
        Book traded = update.traded();
        handle.execute("delete from trade where job_id = (select job_id from book where id = ?)", update.book());
        BacktestStore.addTrades(
                handle,
                update.standing().job(),
                traded.trades(),
                update.terms().rules().roundTripCost());
        handle.createUpdate("""
                        update book set terms = :terms::json, first_time = to_timestamp(:first), last_time = to_timestamp(:last),
                                        job_id = :job, state = :state::json, equity = :equity::json
                        where id = :id
                        """)
                .bind("id", update.book())
                .bind("terms", Json.write(update.terms()))
                .bind("first", update.standing().first())
                .bind("last", update.standing().last())
                .bind("job", update.standing().job())
                .bind("state", Json.write(update.state()))
                .bind(
                        "equity",
                        Json.write(IntStream.range(0, traded.curve().length)
                                .mapToObj(day -> new Strategy.Equity(
                                        traded.dates().get(day), traded.capital() * traded.curve()[day]))
                                .toList()))
                .execute();
    }

    private <T> Optional<T> column(String name, StoredBook book, Class<T> type) {
        return jdbi.withHandle(handle -> handle.select("select " + name + " from book where id = ?", book.id())
                .mapTo(String.class)
                .findOne()
                .map(json -> Json.read(json, type)));
    }

    private static Optional<StoredBook> present(Handle handle, String name) {
        return handle.select(
                        SELECT + "where strategy = ? order by number desc limit 1", Names.require("strategy", name))
                .map((row, unused) -> book(row))
                .findOne();
    }

    private String unknown(String name) {
        return "there is no strategy " + Text.quote(name)
                + Suggestions.didYouMean(
                        name, all().stream().map(book -> book.strategy().name()).toList());
    }

    private static StoredBook book(ResultSet row) throws SQLException {
        StoredBook.Terms terms = Rows.json(row, "terms", StoredBook.Terms.class);
        return new StoredBook(
                row.getLong("id"),
                row.getInt("number"),
                Json.read(row.getString("definition"), StrategySpec.class),
                terms,
                terms == null
                        ? null
                        : new StoredBook.Standing(row.getLong("first"), row.getLong("last"), row.getLong("job_id")));
    }
}
