package io.barcast.backtest;

import static java.util.Objects.requireNonNullElse;

import io.barcast.market.Bars;
import java.util.ArrayList;
import java.util.List;

/** Trades each symbol's signals as brackets at one ratio, with that symbol's own part of the capital. */
final class BracketTrader implements Engine.Trader {
    private final Engine engine;
    private final Brackets brackets;
    private final Account account;
    private final long until;
    private final long nextBar;
    private final DailyEquity equity;
    private final List<SymbolTrades> trades = new ArrayList<>();
    private final List<Book.Position> positions = new ArrayList<>();
    private final List<Book.Entry> entries = new ArrayList<>();
    private final List<Book.Exit> exits = new ArrayList<>();
    private final List<Book.Declined> declined = new ArrayList<>();

    /** {@code until} is the stamp of the bar at whose close the book is drawn up. */
    BracketTrader(Engine engine, Brackets brackets, long until) {
        this.engine = engine;
        this.brackets = brackets;
        this.until = until;
        account = engine.account();
        nextBar = TradedBars.stampAfter(engine.clock(), until, 1);
        equity = new DailyEquity(engine.range(), engine.parts());
    }

    @Override
    public void add(Engine.Input symbol) {
        Bars bars = symbol.bars();
        if (bars.size() == 0) {
            return;
        }
        TradingRules rules = engine.rules();
        int ordered = entries.size();
        SymbolTrades traded =
                add(rules.holds(bars, symbol.finer()), Signals.of(bars, symbol.predictions(), rules), bars.dayStarts());
        boolean taken =
                entries.subList(ordered, entries.size()).stream().anyMatch(entry -> entry.signalTime() == until);
        if (!taken && bars.indexOf(until) >= 0) {
            NoSignal otherwise = traded.netReturn() <= -1 ? NoSignal.NO_CAPITAL : NoSignal.POSITION_OPEN;
            symbol.predictions().stream()
                    .filter(prediction -> prediction.time() == until)
                    .forEach(prediction -> declined.add(new Book.Declined(
                            bars.symbol(), until, requireNonNullElse(prediction.declined(), otherwise))));
        }
    }

    /** The symbol has at least one bar. {@code dayStarts} is from {@link Bars#dayStarts}. */
    SymbolTrades add(Holds holds, Signals signals, int[] dayStarts) {
        TradedBars prices = holds.prices();
        Bars bars = prices.bars();
        List<Integer> waiting = new ArrayList<>();
        List<Trade> wanted = brackets.trades(holds, signals, waiting::add);
        Account.Statement statement = account.statement(prices.close(), wanted);
        equity.add(bars, dayStarts, bar -> statement.values()[bar]);

        int held = positions.size();
        List<Trade> made = new ArrayList<>(wanted.size());
        for (int i = 0; i < wanted.size(); i++) {
            Trade trade = wanted.get(i);
            if (statement.stakes()[i] > 0) {
                made.add(trade);
                if (trade.reason() == ExitReason.OPEN) {
                    hold(prices, trade, statement.stakes()[i]);
                }
            }
        }

        double value = statement.values()[bars.size() - 1];
        waiting.removeIf(i -> value <= 0 || lastBar(prices, signals.bar()[i]) <= until);
        int sharers = account.sharing() == Account.Sharing.EVEN ? positions.size() - held + waiting.size() : 1;
        waiting.forEach(i -> order(prices, signals, i, account.available(value) / sharers));

        var symbol = new SymbolTrades(bars.symbol(), brackets.ratio(), bars.time(), made, value - 1);
        trades.add(symbol);
        return symbol;
    }

    @Override
    public Book book() {
        return new Book(engine.capital(), trades, equity.dates(), equity.values(), positions, entries, exits, declined);
    }

    private void hold(TradedBars prices, Trade trade, double stake) {
        String symbol = prices.bars().symbol();
        double shares = money(stake) / trade.entry();
        long entryTime = prices.bars().time()[trade.entryBar()];
        long lastBar = lastBar(prices, trade.signalBar());
        Double stop = brackets.stop(trade.move());
        positions.add(new Book.Position(
                symbol,
                trade.side(),
                shares,
                entryTime,
                trade.entry(),
                trade.exit(),
                trade.entry() * (1 + trade.move()),
                stop == null ? null : trade.entry() * (1 + stop),
                lastBar));
        if (lastBar <= nextBar) {
            exits.add(new Book.Exit(symbol, trade.side(), shares, entryTime, /* atClose= */ lastBar == nextBar));
        }
    }

    private void order(TradedBars prices, Signals signals, int index, double available) {
        int signal = signals.bar()[index];
        double move = signals.move()[index];
        entries.add(new Book.Entry(
                prices.bars().symbol(),
                move > 0 ? 1 : -1,
                money(available * signals.weight()[index]),
                prices.bars().time()[signal],
                prices.close()[prices.size() - 1],
                move,
                brackets.stop(move),
                lastBar(prices, signal)));
    }

    private long lastBar(TradedBars prices, int signal) {
        return prices.stampAfter(signal, brackets.maxHold());
    }

    private double money(double parts) {
        return parts * engine.capital() / engine.parts();
    }
}
