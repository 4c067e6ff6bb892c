package io.barcast.strategy;

import static java.util.Objects.requireNonNull;

import io.barcast.backtest.Book;
import io.barcast.backtest.NightlySignal;
import io.barcast.backtest.NoSignal;
import io.barcast.market.Interval;
import io.barcast.support.Csv;
import io.barcast.support.Download;
import io.barcast.support.Labelled;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A book as one night left it. Bars are named by their stamps, and amounts are in money. */
@Schema(description = "A strategy's book after one night: what it holds, and what to do next.")
public record BookState(
        @Schema(description = "The bar at whose close it was drawn up.")
        String bar,

        @Schema(description = "The exchange's time zone.", implementation = String.class)
        ZoneId zone,

        @Schema(description = "From this moment on, it is too late to place its orders.")
        Instant expires,

        @Schema(description = "Whether the night was run after that moment.")
        boolean backfilled,

        @Schema(description = "Cash plus the positions at their last close.")
        double equity,

        @Schema(description = "It includes the proceeds of short sales.")
        double cash,

        @Schema(description = "Exits, and then entries.") List<Order> orders,
        @Schema(description = "Those that are open.") List<Position> positions,

        @Schema(description = "The forecasts that gave no order.")
        List<Declined> declined,

        @Schema(description = "The symbols that have no forecast from this bar.")
        List<String> lacking,

        boolean generated) {

    @Schema(
            name = "OrderAction",
            description = "Whether an order opens or adds to a position, or closes or reduces one.")
    public enum Action implements Labelled {
        ENTER,
        EXIT
    }

    @Schema(name = "OrderTiming", description = "Where in the next bar that trades an order is filled.")
    public enum Timing implements Labelled {
        OPEN,
        CLOSE
    }

    @Schema(name = "StrategyOrder", description = "A market order that a person or a program can place.")
    public record Order(
            Action action,
            String symbol,
            NightlySignal.Side side,

            @Schema(description = "The amount at the last close, in whole shares.")
            long shares,

            @Schema(description = "The money that the book trades, in fractions of shares.")
            double amount,

            Timing at,
            @Schema(description = "The last price.") double close,

            @Schema(description = "Its distance from the fill, as a signed fraction of it; null if there is none.")
            @Nullable
            Double target,

            @Schema(description = "Like target.") @Nullable Double stop,

            @Schema(description = "The last bar to hold, at whose close it is left; null without such a limit.")
            @Nullable
            String lastBar) {}

    @Schema(name = "StrategyPosition", description = "A trade that is open.")
    public record Position(
            String symbol,
            NightlySignal.Side side,

            @Schema(description = "Positive, and not rounded.")
            double shares,

            @Schema(description = "The bar at whose open it was entered.")
            String entryTime,

            @Schema(description = "The price at which it was entered.")
            double entry,

            @Schema(description = "The last price.") double close,

            @Schema(description = "At that price; negative for a short.")
            double value,

            @Schema(description = "A price; null if there is none.") @Nullable
            Double target,

            @Schema(description = "Like target.") @Nullable Double stop,

            @Schema(description = "The last bar to hold; null without such a limit.") @Nullable
            String lastBar,

            @Schema(description = "Whether its order came too late to be placed.")
            boolean backfilled) {}

    @Schema(name = "DeclinedForecast", description = "A forecast that gave no order.")
    public record Declined(String symbol, NoSignal reason) {}

    /** {@code decisions} are by symbol and then by stamp. */
    static BookState of(Book book, DueBar due, Map<String, NavigableMap<Long, Decision>> decisions, boolean generated) {
        Interval interval = due.clock().interval();
        Map<String, Double> closes = new HashMap<>();
        List<Position> positions = new ArrayList<>();
        for (Book.Position held : book.positions()) {
            closes.put(held.symbol(), held.close());
            Map.Entry<Long, Decision> cause =
                    requireNonNull(decisions.get(held.symbol())).lowerEntry(held.entryTime());
            positions.add(new Position(
                    held.symbol(),
                    side(held.side()),
                    held.shares(),
                    interval.format(held.entryTime()),
                    held.entry(),
                    held.close(),
                    held.value(),
                    held.target(),
                    held.stop(),
                    format(interval, held.lastBar()),
                    cause != null && cause.getValue().backfilled()));
        }
        Stream<Order> exits = book.exits().stream().map(exit -> {
            double close = requireNonNull(closes.get(exit.symbol()));
            return new Order(
                    Action.EXIT,
                    exit.symbol(),
                    side(exit.side()),
                    Math.round(exit.shares()),
                    exit.shares() * close,
                    exit.atClose() ? Timing.CLOSE : Timing.OPEN,
                    close,
                    null,
                    null,
                    null);
        });
        Stream<Order> entries = book.entries().stream()
                .map(entry -> new Order(
                        Action.ENTER,
                        entry.symbol(),
                        side(entry.side()),
                        (long) entry.shares(),
                        entry.amount(),
                        Timing.OPEN,
                        entry.close(),
                        entry.target(),
                        entry.stop(),
                        format(interval, entry.lastBar())));
        return new BookState(
                interval.format(due.stamp()),
                due.clock().calendar().zone(),
                due.expires(),
                decisions.values().stream()
                        .flatMap(own -> Stream.ofNullable(own.get(due.stamp())))
                        .map(Decision::backfilled)
                        .reduce(Boolean::logicalAnd)
                        .orElse(due.isLateAt(Instant.now())),
                book.equity(),
                book.cash(),
                Stream.concat(exits, entries).toList(),
                positions,
                book.declined().stream()
                        .map(one -> new Declined(one.symbol(), one.reason()))
                        .toList(),
                decisions.entrySet().stream()
                        .filter(own -> !own.getValue().containsKey(due.stamp()))
                        .map(Map.Entry::getKey)
                        .toList(),
                generated);
    }

    Download ordersCsv() {
        return Csv.download(
                "bar,action,symbol,side,shares,amount,at,close,target,stop,lastBar,expires,backfilled",
                csv -> orders.forEach(one -> csv.row(
                        bar,
                        one.action().label(),
                        one.symbol(),
                        one.side().label(),
                        one.shares(),
                        one.amount(),
                        one.at().label(),
                        one.close(),
                        one.target(),
                        one.stop(),
                        one.lastBar(),
                        expires,
                        backfilled)));
    }

    Download positionsCsv() {
        return Csv.download(
                "bar,symbol,side,shares,entryTime,entry,close,value,target,stop,lastBar,backfilled",
                csv -> positions.forEach(one -> csv.row(
                        bar,
                        one.symbol(),
                        one.side().label(),
                        one.shares(),
                        one.entryTime(),
                        one.entry(),
                        one.close(),
                        one.value(),
                        one.target(),
                        one.stop(),
                        one.lastBar(),
                        one.backfilled())));
    }

    private static NightlySignal.Side side(int sign) {
        return sign > 0 ? NightlySignal.Side.LONG : NightlySignal.Side.SHORT;
    }

    private static @Nullable String format(Interval interval, @Nullable Long stamp) {
        return stamp == null ? null : interval.format(stamp);
    }
}
