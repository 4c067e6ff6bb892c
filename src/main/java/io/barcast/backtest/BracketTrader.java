package io.barcast.backtest;

import static java.util.Objects.requireNonNullElse;

import io.barcast.market.Bars;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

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
        Signals signals = Signals.of(bars, symbol.predictions(), rules);
        Holds holds = rules.holds(bars, symbol.finer());
        TradedBars prices = holds.prices();
        var wanted = new TradeColumns(signals);
        List<Integer> waiting = new ArrayList<>();
        brackets.trade(holds, signals, wanted, waiting::add);
        Account.Statement statement = account.statement(prices.close(), wanted);
        enter(bars, bars.dayStarts(), wanted, statement);

        int held = positions.size();
        for (int i = 0; i < wanted.size(); i++) {
            if (statement.stakes()[i] > 0 && wanted.get(i).reason() == ExitReason.OPEN) {
                hold(prices, wanted.get(i), statement.stakes()[i]);
            }
        }
        double value = statement.values()[bars.size() - 1];
        waiting.removeIf(i -> value <= 0 || lastBar(prices, signals.bar()[i]) <= until);
        int sharers = account.sharing() == Account.Sharing.EVEN ? positions.size() - held + waiting.size() : 1;
        waiting.forEach(i -> order(prices, signals, i, account.available(value) / sharers));

        int last = bars.indexOf(until);
        if (last >= 0 && waiting.stream().noneMatch(i -> signals.bar()[i] == last)) {
            NoSignal otherwise = value <= 0 ? NoSignal.NO_CAPITAL : NoSignal.POSITION_OPEN;
            symbol.predictions().stream()
                    .filter(prediction -> prediction.time() == until)
                    .forEach(prediction -> declined.add(new Book.Declined(
                            bars.symbol(), until, requireNonNullElse(prediction.declined(), otherwise))));
        }
    }

    /**
     * Adds a symbol's trades and equity without working out its positions and orders, which a backtest does not show.
     *
     * @param bars at least one
     * @param dayStarts from {@link Bars#dayStarts}
     */
    SymbolTrades enter(Bars bars, int[] dayStarts, TradeColumns wanted, Account.Statement statement) {
        equity.add(bars, dayStarts, bar -> statement.values()[bar]);
        List<Trade> made = IntStream.range(0, wanted.size())
                .filter(trade -> statement.stakes()[trade] > 0)
                .mapToObj(wanted::get)
                .toList();
        var symbol = new SymbolTrades(
                bars.symbol(), brackets.ratio(), bars.time(), made, statement.values()[bars.size() - 1] - 1);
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

    /** For a signal whose hold has not ended in these bars. The papers count only the bars that there are. */
    private long lastBar(TradedBars prices, int signal) {
        int last = prices.size() - 1;
        int left = prices.slot()[signal] + brackets.maxHold() - prices.slot()[last];
        return engine.rules().protocol() == Rules.Protocol.PAPER
                ? TradedBars.stampAfter(engine.clock(), until, left)
                : prices.stampAfter(signal, brackets.maxHold());
    }

    private double money(double parts) {
        return parts * engine.capital() / engine.parts();
    }
}
