package io.barcast.backtest;

import static java.util.Objects.requireNonNull;

import io.barcast.forecast.RankCorrelation;
import io.barcast.support.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The figures of a ranked portfolio's real run. */
final class PortfolioLedger implements Judge.Result {
    private final TradingRules rules;
    private final Portfolio portfolio;
    private final Panel panel;
    private final List<Ranking> rankings;
    private final PortfolioAccount account;
    private final Book book;
    private final Tally all;
    private final Tally longs;
    private final Tally shorts;

    PortfolioLedger(TradingRules rules, PortfolioTrader trader, List<Ranking> rankings) {
        this.rules = rules;
        this.rankings = rankings;
        portfolio = requireNonNull(rules.portfolio());
        panel = trader.panel();
        account = trader.trade(rankings);
        book = trader.book(rankings, account);
        all = new Tally(rules.roundTripCost());
        longs = new Tally(rules.roundTripCost());
        shorts = new Tally(rules.roundTripCost());
        for (PortfolioAccount.Holding holding : account.holdings()) {
            for (Trade trade : holding.closed) {
                all.add(trade);
                (trade.side() > 0 ? longs : shorts).add(trade);
            }
        }
    }

    Book book() {
        return book;
    }

    /** The median number of bars between rebalances, which is more than the rules ask if forecasts are rare. */
    int hold() {
        int[] gaps = IntStream.range(1, rankings.size())
                .map(i -> rankings.get(i).step() - rankings.get(i - 1).step())
                .sorted()
                .toArray();
        return gaps.length == 0 ? portfolio.period() : gaps[gaps.length / 2];
    }

    @Override
    public Returns returns() {
        return new Returns(book.curve());
    }

    @Override
    public int closedTrades() {
        return all.trades();
    }

    @Override
    public BacktestReport.Row row(
            @Nullable Verdict verdict,
            BacktestReport.Band interval,
            BacktestReport.Control control,
            double weeks,
            int periodsPerYear) {
        Returns returns = returns();
        double costs = account.traded() * rules.roundTripCost() / 2;
        return new BacktestReport.Row(
                0,
                verdict,
                all.trades(),
                book.positions().size(),
                all.winRate(),
                all.netWinRate(),
                netReturnAt(0),
                returns.total(),
                interval,
                returns.weekly(weeks),
                returns.sharpe(periodsPerYear),
                returns.drawdown(),
                account.exposure(),
                account.traded() > 0 ? 1 : 0,
                account.traded() > 0 ? 1e4 * (returns.total() + costs) / account.traded() : null,
                longs.side(),
                shorts.side(),
                new BacktestReport.Ambiguity(null, null, returns.total(), returns.total()),
                control,
                Ledger.COSTS_BPS.stream()
                        .map(cost -> new BacktestReport.CostPoint(cost, netReturnAt(cost)))
                        .toList(),
                new PortfolioFigures(
                        portfolio,
                        rankings.size(),
                        account.turnover() / Math.max(rankings.size(), 1),
                        account.turnover() / weeks * 365.25 / 7,
                        costs,
                        rankCorrelation()));
    }

    List<String> warnings() {
        List<String> sentences = new ArrayList<>();
        long thin = rankings.stream()
                .filter(ranking -> ranking.order().length < portfolio.places())
                .count();
        if (thin > 0) {
            sentences.add(Text.format(
                    "At %,d of %,d rebalances fewer than %,d symbols both traded and had a forecast. The empty places stayed in cash.",
                    thin, rankings.size(), portfolio.places()));
        }
        int last = panel.stamps().length - 1;
        List<PortfolioAccount.Holding> stranded = account.holdings().stream()
                .filter(holding -> holding.shares != 0 && !holding.column.trades(last))
                .toList();
        if (!stranded.isEmpty()) {
            sentences.add("Positions in "
                    + Text.some(stranded.stream()
                            .map(holding -> holding.column.symbol())
                            .toList())
                    + " were held when their symbols stopped trading. They are valued at their last close, which is "
                    + Text.share(stranded.stream()
                            .mapToDouble(holding -> Math.abs(holding.value(last)))
                            .sum())
                    + " of the starting capital, and may be worth something else.");
        }
        if (Arrays.stream(book.curve()).anyMatch(value -> value <= 0)) {
            sentences.add("The portfolio lost all of its capital. Any debt counts in full.");
        }
        return sentences;
    }

    private double netReturnAt(double costBps) {
        return new PortfolioAccount(panel, rankings, rules, costBps / 1e4).netReturn();
    }

    /** A return runs from the open after a rebalance to the open after the next, or else to the last price before that. */
    private @Nullable Double rankCorrelation() {
        var correlation = new RankCorrelation();
        int steps = panel.stamps().length;
        for (int i = 0; i < rankings.size(); i++) {
            int step = rankings.get(i).step();
            int end = i + 1 < rankings.size() ? rankings.get(i + 1).step() + 1 : steps;
            for (int symbol : rankings.get(i).order()) {
                Panel.Column column = panel.columns().get(symbol);
                if (step + 1 < steps && column.trades(step + 1)) {
                    double exit = end < steps && column.trades(end) ? column.open()[end] : column.close()[end - 1];
                    correlation.add(step, column.move()[step], exit / column.open()[step + 1]);
                }
            }
        }
        return correlation.mean();
    }
}
