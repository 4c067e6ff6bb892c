package io.barcast.backtest;

import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import java.util.Comparator;
import java.util.List;

/**
 * Turns bars and predictions into trades, equity and the next orders. A backtest runs it once over its range, and a
 * strategy runs it each night from its first. What it gives up to any time never depends on what comes later, so the two
 * agree.
 *
 * @param range the dates that are traded; a strategy's starts at its first night
 * @param capital in money
 * @param parts how many symbols share the capital, including any that have no bars or predictions yet
 */
public record Engine(TradingRules rules, BarClock clock, DateRange range, double capital, int parts) {
    public static final double USUAL_CAPITAL = 1_000_000;

    /**
     * What is known of one symbol.
     *
     * @param bars none of them before the range; there may be none at all
     * @param predictions in time order, as {@link Gates#judge} leaves them; any without a bar is passed over
     */
    public record Input(Bars bars, FinerBars finer, List<Prediction> predictions) {
        Input until(long stamp) {
            return new Input(bars.slice(0, bars.countBefore(stamp + 1)), finer, predictions);
        }
    }

    /** A way of trading. It is given the symbols one at a time, so that it need not keep all their bars. */
    interface Trader {
        void add(Input symbol);

        Book book();
    }

    /**
     * The book at the close of a bar. Later bars and predictions are ignored. Brackets are traded at the first ratio.
     *
     * @param until the stamp of that bar, which lies in the range
     */
    public Book run(List<Input> symbols, long until) {
        Trader trader = rules.portfolio() == null
                ? new BracketTrader(this, rules.brackets().get(0), until)
                : new PortfolioTrader(this, until);
        // Sums of doubles depend on their order.
        symbols.stream()
                .sorted(Comparator.comparing(symbol -> symbol.bars().symbol()))
                .forEach(symbol -> trader.add(symbol.until(until)));
        return trader.book();
    }

    /** The stamp of the last bar that ends within the range. */
    public long lastBar() {
        return clock.stampAt(
                clock.calendar().session(clock.lastEndBy(range.to())).close() - 1);
    }

    Account account() {
        Double maxWeight = rules.riskRules().maxWeight();
        return new Account(
                rules.roundTripCost(),
                rules.sharing(),
                maxWeight == null ? Double.POSITIVE_INFINITY : maxWeight * parts);
    }
}
