package io.barcast.backtest;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** Trades all symbols together as a ranked portfolio, out of one account. */
final class PortfolioTrader implements Engine.Trader {
    private final Engine engine;
    private final Panel panel;

    /** {@code until} is the stamp of the bar at whose close the book is drawn up. */
    PortfolioTrader(Engine engine, long until) {
        this.engine = engine;
        panel = new Panel(engine.clock(), engine.range(), until);
    }

    @Override
    public void add(Engine.Input symbol) {
        if (symbol.bars().size() > 0) {
            panel.add(symbol.bars(), symbol.predictions());
        }
    }

    @Override
    public Book book() {
        List<Ranking> rankings = rankings();
        return book(rankings, trade(rankings));
    }

    Panel panel() {
        return panel;
    }

    List<Ranking> rankings() {
        return Ranking.of(panel, requireNonNull(engine.rules().portfolio()).period());
    }

    PortfolioAccount trade(List<Ranking> rankings) {
        return new PortfolioAccount(
                panel, rankings, engine.rules(), engine.rules().roundTripCost() / 2);
    }

    Book book(List<Ranking> rankings, PortfolioAccount account) {
        List<LocalDate> dates = panel.dates();
        var book = new Book(
                engine.capital(),
                new ArrayList<>(),
                dates,
                account.curve(panel.daysOf(dates)),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>());
        long[] stamps = panel.stamps();
        int last = stamps.length - 1;
        boolean rebalanced =
                !rankings.isEmpty() && rankings.get(rankings.size() - 1).step() == last;
        for (PortfolioAccount.Holding holding : account.holdings()) {
            String symbol = holding.column.symbol();
            List<Trade> trades = new ArrayList<>(holding.closed);
            if (holding.shares != 0) {
                Trade open =
                        holding.trade(lastTraded(holding.column), holding.column.close()[last], ExitReason.OPEN);
                trades.add(open);
                book.positions()
                        .add(new Book.Position(
                                symbol,
                                open.side(),
                                Math.abs(holding.shares) * engine.capital(),
                                stamps[open.entryBar()],
                                open.entry(),
                                open.exit(),
                                null,
                                null,
                                null));
            }
            book.trades().add(new SymbolTrades(symbol, 0, stamps, trades, holding.proceeds + holding.value(last)));
            if (holding.wanted != holding.shares) {
                order(holding, book);
            } else if (last >= 0 && !Double.isNaN(holding.column.move()[last])) {
                book.declined()
                        .add(new Book.Declined(
                                symbol,
                                stamps[last],
                                rebalanced ? whyNot(holding, book) : NoSignal.BETWEEN_REBALANCES));
            }
        }
        return book;
    }

    /** A change of side is an exit and an entry. */
    private void order(PortfolioAccount.Holding holding, Book book) {
        String symbol = holding.column.symbol();
        long[] stamps = panel.stamps();
        double held = Math.abs(holding.shares);
        double wanted = Math.abs(holding.wanted);
        double kept = Math.signum(holding.wanted) == Math.signum(holding.shares) ? Math.min(held, wanted) : 0;
        if (held > kept) {
            book.exits()
                    .add(new Book.Exit(
                            symbol,
                            holding.side(),
                            (held - kept) * engine.capital(),
                            stamps[holding.entryStep],
                            /* atClose= */ false));
        }
        if (wanted > kept) {
            double close = holding.column.close()[stamps.length - 1];
            book.entries()
                    .add(new Book.Entry(
                            symbol,
                            holding.wanted > 0 ? 1 : -1,
                            (wanted - kept) * close * engine.capital(),
                            stamps[holding.orderStep],
                            close,
                            null,
                            null,
                            null));
        }
    }

    private NoSignal whyNot(PortfolioAccount.Holding holding, Book book) {
        int last = panel.stamps().length - 1;
        if (book.equity() <= 0) {
            return NoSignal.NO_CAPITAL;
        }
        if (holding.shares != 0) {
            return NoSignal.POSITION_OPEN;
        }
        return holding.orderWeight > 0 && holding.orderStep == last ? NoSignal.GATE : NoSignal.NOT_PICKED;
    }

    private static int lastTraded(Panel.Column column) {
        int step = column.open().length - 1;
        while (!column.trades(step)) {
            step--;
        }
        return step;
    }
}
