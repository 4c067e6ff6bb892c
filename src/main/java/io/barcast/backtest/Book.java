package io.barcast.backtest;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where trading stands at the close of a bar, and what to do next. Times are bars' stamps, a side is 1 for long and -1 for
 * short, and amounts are in money.
 *
 * @param trades by symbol; those that are still open have the reason {@link ExitReason#OPEN}
 * @param dates those on which any symbol has a bar
 * @param curve equity at the end of each of the dates, as a multiple of the capital; debts can take it below zero
 * @param declined the predictions of the last bar that gave no order
 */
public record Book(
        double capital,
        List<SymbolTrades> trades,
        List<LocalDate> dates,
        double[] curve,
        List<Position> positions,
        List<Entry> entries,
        List<Exit> exits,
        List<Declined> declined) {

    /**
     * An open trade.
     *
     * @param shares positive, and not rounded
     * @param close the last price at which the symbol traded
     * @param target a price, as is {@code stop}; null if there is none
     * @param lastBar the bar at whose close it ends at the latest; null if it has no such limit
     */
    public record Position(
            String symbol,
            int side,
            double shares,
            long entryTime,
            double entry,
            double close,
            @Nullable Double target,
            @Nullable Double stop,
            @Nullable Long lastBar) {
        /** Negative for a short. */
        public double value() {
            return side * shares * close;
        }
    }

    /**
     * An order to enter at the next open at which the symbol trades. It lapses if there is none up to {@code lastBar}.
     *
     * @param close the last price at which the symbol traded
     * @param target the distance from the fill as a signed fraction of it, as is {@code stop}; null if there is none
     */
    public record Entry(
            String symbol,
            int side,
            double amount,
            long signalTime,
            double close,
            @Nullable Double target,
            @Nullable Double stop,
            @Nullable Long lastBar) {
        /** What the amount buys at the last close. Whatever the open is, brackets trade the amount, and a portfolio these shares. */
        public double shares() {
            return amount / close;
        }
    }

    /** An order to leave a position in the next bar: at its close if {@code atClose}, and otherwise at its open. */
    public record Exit(String symbol, int side, double shares, long entryTime, boolean atClose) {}

    /** A prediction that gave no order. */
    public record Declined(String symbol, long signalTime, NoSignal reason) {}

    public double equity() {
        return capital * (curve.length == 0 ? 1 : curve[curve.length - 1]);
    }

    /** It includes the proceeds of short sales, and open brackets' costs of leaving are already taken from it. */
    public double cash() {
        return equity() - positions.stream().mapToDouble(Position::value).sum();
    }
}
