package io.barcast.report;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.backtest.BacktestReport;
import io.barcast.backtest.Portfolio;
import io.barcast.backtest.PortfolioFigures;
import io.barcast.backtest.TradingRules;
import io.barcast.report.html.Block;
import io.barcast.report.html.Card;
import io.barcast.report.html.Columns;
import io.barcast.report.html.Facts;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Prose;
import io.barcast.report.html.Tiles;
import io.barcast.report.html.Words;
import io.barcast.strategy.BacktestResult;
import io.barcast.support.Json;
import io.barcast.support.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What a ranked portfolio's backtest shows in place of the sweep of ratios. */
record PortfolioViews(BacktestResult result, PortfolioFigures figures) {
    /** Empty for brackets. */
    static Optional<PortfolioViews> of(BacktestResult result) {
        return Optional.ofNullable(result.sweep().get(0).portfolio())
                .map(figures -> new PortfolioViews(result, figures));
    }

    /** For the terminal. */
    String summary() {
        return description() + "\n"
                + Text.format(
                        "Turnover was %s at each rebalance, and costs took %s of the capital. The rank correlation is %s.\n",
                        Text.share(figures.turnover()),
                        Text.share(figures.costs()),
                        figures.rankCorrelation() == null
                                ? "unknown, since it needs 5 symbols"
                                : Text.format("%.3f", figures.rankCorrelation()));
    }

    List<Block> trading(Tiles returns, BacktestCharts charts) {
        return List.of(
                returns,
                Card.around(
                        charts.equity(),
                        Prose.note(
                                description()
                                        + " The control trades the same rankings on other days, which shows what their timing is worth.")),
                Card.around(charts.drawdown()),
                Columns.of(turnover(), charts.costs()));
    }

    Facts rules(TradingRules rules) {
        ObjectNode shown = Json.MAPPER.valueToTree(figures.rules());
        ObjectNode all = Json.MAPPER.valueToTree(rules);
        shown.setAll(all.retain("costBps", "slippageBps", "signalStride", "risk"));
        return Parts.fields(shown);
    }

    Grid symbols(List<BacktestResult.SymbolRow> rows, Function<String, String> tradesOf) {
        return Grid.of(rows)
                .phrase("Symbol", row -> Phrase.link(row.symbol(), tradesOf.apply(row.symbol())))
                .figure("Trades", row -> Phrase.count(row.trades().get(0)))
                .figure("Buy and hold", row -> Phrase.of(Text.change(row.buyAndHold())))
                .figure(
                        "Added to the net return",
                        row -> Phrase.change(row.netReturn().get(0)))
                .build();
    }

    private String description() {
        Portfolio rules = figures.rules();
        return Text.format(
                "The portfolio held the %s of %s with %s weights, through %s.",
                rules.name().replace(", ", " and "),
                Words.count(result.symbols().size(), "symbol"),
                requireNonNull(rules.weights()).label(),
                Words.count(figures.rebalances(), "rebalance"));
    }

    private Card turnover() {
        BacktestReport.Row row = result.sweep().get(0);
        return Card.of(
                "Ranking and turnover",
                Facts.none()
                        .and("Rank correlation", Phrase.decimal(figures.rankCorrelation(), 3))
                        .and("Turnover at each rebalance", Phrase.share(figures.turnover()))
                        .and("Turnover in a year", Phrase.share(figures.yearlyTurnover()))
                        .and("Return without costs", Phrase.change(row.grossReturn()))
                        .and("Costs paid", Phrase.share(figures.costs()))
                        .and("Equity in positions", Phrase.share(row.exposure()))
                        .and("Long trades (mean)", BacktestView.side(row.longs()))
                        .and("Short trades (mean)", BacktestView.side(row.shorts()))
                        .and("Still open", Phrase.count(row.openTrades())),
                Prose.note(
                        "A rank correlation of 1 means that the symbols finished in the forecast order, and 0 that the order said nothing. A turnover of 100% replaces every position."));
    }
}
