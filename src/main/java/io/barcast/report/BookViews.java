package io.barcast.report;

import io.barcast.backtest.NoSignal;
import io.barcast.report.html.Block;
import io.barcast.report.html.Card;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Tiles;
import io.barcast.report.html.Words;
import io.barcast.strategy.BookState;
import io.barcast.support.Table;
import io.barcast.support.Text;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A strategy's book, on pages and in the terminal. */
public final class BookViews {
    private BookViews() {}

    public static Phrase money(double amount) {
        return Phrase.of(Text.format("%,.2f", amount));
    }

    public static List<Block> blocks(BookState book, int mostRows) {
        return List.of(
                Tiles.of(
                        new Tiles.Tile(
                                "Equity",
                                money(book.equity()),
                                "At the close of " + Words.stamp(book.bar(), book.zone())),
                        new Tiles.Tile("Cash", money(book.cash()), "With the proceeds of short sales"),
                        new Tiles.Tile(
                                "Positions", Phrase.count(book.positions().size()), "Open at that close"),
                        new Tiles.Tile(
                                "Orders",
                                Phrase.count(book.orders().size()),
                                book.backfilled() ? "Backfilled: too late to place" : "For the next bar")),
                Card.of(
                        "Orders",
                        Parts.firstRows(
                                book.orders(),
                                mostRows,
                                rows -> orders(rows, book.zone()).orElse("There are none. " + whyNone(book)))),
                Card.of(
                        "Open positions",
                        Parts.firstRows(
                                book.positions(),
                                mostRows,
                                rows -> positions(rows, book.zone()).orElse("There are none."))));
    }

    /** How many forecasts each reason has kept from giving an order. */
    static String whyNone(BookState book) {
        return reasons(book.declined().stream().map(BookState.Declined::reason));
    }

    static String reasons(Stream<NoSignal> reasons) {
        return reasons
                .collect(Collectors.groupingBy(reason -> reason, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(reason -> "For " + Words.count(reason.getValue(), "symbol") + ", "
                        + reason.getKey().explanation() + ".")
                .collect(Collectors.joining(" "));
    }

    static String text(BookState book, int mostRows) {
        List<BookState.Order> shown =
                book.orders().subList(0, Math.min(book.orders().size(), mostRows));
        String orders = Table.of(shown)
                .column("Order", one -> one.action().label() + " " + one.side().label())
                .column("Symbol", BookState.Order::symbol)
                .column("Shares", one -> Text.format("%,d", one.shares()))
                .column("At", one -> "next " + one.at().label())
                .column("Target", one -> one.target() == null ? "" : Text.change(one.target()))
                .column("Stop", one -> one.stop() == null ? "" : Text.change(one.stop()))
                .column("Last bar", one -> Objects.toString(one.lastBar(), ""))
                .text();
        return (shown.isEmpty() ? ("No orders. " + whyNone(book)).strip() : orders) + "\n"
                + (shown.size() < book.orders().size()
                        ? "... and " + (book.orders().size() - shown.size()) + " more\n"
                        : "")
                + Text.format(
                        "Equity %,.2f, cash %,.2f, %s.\n",
                        book.equity(), book.cash(), Words.count(book.positions().size(), "open position"));
    }

    static Grid.Builder<BookState.Order> orders(List<BookState.Order> orders, ZoneId zone) {
        return Grid.of(orders)
                .text("Symbol", BookState.Order::symbol)
                .text(
                        "Order",
                        one -> one.action().label() + " at the next " + one.at().label())
                .phrase("Side", one -> SignalGrids.side(one.side()))
                .figure("Shares", one -> Phrase.count(one.shares()))
                .figure("Amount", one -> money(one.amount()))
                .figure("Last close", one -> Phrase.price(one.close()))
                .figure("Target from fill", one -> Phrase.change(one.target()))
                .figure("Stop from fill", one -> Phrase.change(one.stop()))
                .phrase("Hold until", one -> stamp(one.lastBar(), zone));
    }

    private static Grid.Builder<BookState.Position> positions(List<BookState.Position> positions, ZoneId zone) {
        return Grid.of(positions)
                .text("Symbol", BookState.Position::symbol)
                .phrase("Side", one -> SignalGrids.side(one.side()))
                .text("Entered", one -> Words.stamp(one.entryTime(), zone) + (one.backfilled() ? ", backfilled" : ""))
                .figure("Shares", one -> Phrase.decimal(one.shares(), 2))
                .figure("Entry", one -> Phrase.price(one.entry()))
                .figure("Last close", one -> Phrase.price(one.close()))
                .figure("Value", one -> money(one.value()))
                .figure("Target", one -> Phrase.price(one.target()))
                .figure("Stop", one -> Phrase.price(one.stop()))
                .phrase("Hold until", one -> stamp(one.lastBar(), zone));
    }

    private static Phrase stamp(@Nullable String stamp, ZoneId zone) {
        return stamp == null ? Phrase.NONE : Phrase.of(Words.stamp(stamp, zone));
    }
}
