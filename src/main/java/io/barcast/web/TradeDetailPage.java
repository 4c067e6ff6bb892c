package io.barcast.web;

import static java.util.Objects.requireNonNull;

import io.barcast.api.Parameters;
import io.barcast.app.Barcast;
import io.barcast.backtest.Conclusion;
import io.barcast.queue.Job;
import io.barcast.report.Addresses;
import io.barcast.report.PriceCharts;
import io.barcast.report.TradeChart;
import io.barcast.report.TradeViews;
import io.barcast.report.html.Block;
import io.barcast.report.html.Card;
import io.barcast.report.html.Link;
import io.barcast.report.html.Page;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Tiles;
import io.barcast.report.html.Words;
import io.barcast.strategy.BacktestResult;
import io.barcast.strategy.BacktestSpec;
import io.barcast.strategy.TracedTrade;
import io.barcast.strategy.TradeDetail;
import io.barcast.support.Text;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;

/** One trade on its own bars, and the forecast behind it. */
record TradeDetailPage(Barcast barcast) {

    Page show(Visit visit) {
        Job job = JobPhrases.succeeded(barcast.jobs().get(visit.id()), BacktestSpec.KIND);
        BacktestResult result = job.resultAs(BacktestResult.class);
        long position = requireNonNull(Parameters.parse("trade", visit.path("position"), Long.class));
        TradeDetail detail = barcast.backtests().trade(job, position);
        TracedTrade trade = detail.trade();
        String siblings = Addresses.with(
                Addresses.trades(job.id()), "ratio", Text.number(trade.ratio()), "symbol", trade.symbol());

        ZoneId zone = ZoneId.of(result.zone());
        List<Block> blocks = new ArrayList<>();
        blocks.add(Tiles.of(
                new Tiles.Tile("Entry", Phrase.price(trade.entry()), Words.stamp(trade.entryTime(), zone)),
                new Tiles.Tile(
                        "Target",
                        Phrase.price(detail.target()),
                        result.sweep().get(0).portfolio() == null
                                ? "At " + Conclusion.ratioName(trade.ratio())
                                : "A portfolio has none"),
                new Tiles.Tile("Stop", Phrase.price(detail.stop()), ""),
                new Tiles.Tile(
                        "Exit",
                        Phrase.price(trade.exit()),
                        Words.stamp(trade.exitTime(), zone) + ", " + TradeViews.ending(trade)),
                new Tiles.Tile(
                        "Net return",
                        Phrase.change(trade.netReturn()),
                        "Before costs: " + Text.change(trade.grossReturn()))));
        blocks.add(Card.around(TradeChart.of(barcast.market(), result.interval(), detail)));
        String model = trade.model();
        if (model != null) {
            blocks.add(Card.around(
                    PriceCharts.ofJob(barcast.viewData(), job.id(), model, trade.symbol(), detail.entryTime())));
        }
        return Page.of(Words.capitalized(trade.side().label()) + " trade in " + trade.symbol(), blocks)
                .generated(result.generated())
                .offering(List.of(
                        Link.to("All trades in " + trade.symbol(), siblings),
                        Link.to("Back to the backtest", Addresses.backtest(job.id()))));
    }
}
