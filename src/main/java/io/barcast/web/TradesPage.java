package io.barcast.web;

import io.barcast.app.Barcast;
import io.barcast.queue.Job;
import io.barcast.report.Addresses;
import io.barcast.report.BacktestView;
import io.barcast.report.Export;
import io.barcast.report.TradeViews;
import io.barcast.report.html.Block;
import io.barcast.report.html.Card;
import io.barcast.report.html.Field;
import io.barcast.report.html.Form;
import io.barcast.report.html.Link;
import io.barcast.report.html.Links;
import io.barcast.report.html.Page;
import io.barcast.strategy.BacktestResult;
import io.barcast.strategy.BacktestSpec;
import io.barcast.strategy.TracedTrade;
import io.barcast.strategy.TradePage;
import io.barcast.support.Text;
import java.util.ArrayList;
import java.util.List;

/** A backtest's trades at one ratio.  */
record TradesPage(Barcast barcast) {
    Page show(Visit visit) {
        Job job = JobPhrases.succeeded(barcast.jobs().get(visit.id()), BacktestSpec.KIND);

        var view = new BacktestView(barcast.viewData(), job, BacktestPages.ratio(visit));
        BacktestResult result = view.result();
        String symbol = visit.symbol();
        Long after = visit.number("after");
        TradePage page = barcast.backtests().tradesAt(job, view.row().ratio(), symbol, after, Paging.ROWS);
        List<TracedTrade> trades = page.trades();
        String address = Addresses.trades(job.id());
        String ratio = Text.number(view.row().ratio());
        List<Block> blocks = new ArrayList<>();
        boolean brackets = view.row().portfolio() == null;
        if (brackets) {
            blocks.add(Links.tabs(
                    "Stop to target",
                    result.sweep().stream()
                            .map(row -> Link.tab(
                                    row.name(),
                                    Addresses.with(address, "ratio", Text.number(row.ratio()), "symbol", symbol),
                                    row.equals(view.row())))
                            .toList()));
        }
        blocks.add(Form.filter(
                address,
                Field.hidden("ratio", ratio),
                Field.choice(
                                "symbol",
                                "Symbol",
                                "All",
                                result.symbols().stream()
                                        .map(BacktestResult.SymbolRow::symbol)
                                        .toList())
                        .holding(symbol)));

        blocks.add(Card.of(
                "By symbol and time",
                TradeViews.grid(
                        trades,
                        result,
                        each -> Addresses.with(address, "ratio", ratio, "symbol", each),
                        trade -> Addresses.trade(job.id(), page.positionOf(trade))),
                Paging.links(
                        after,
                        page.next(),
                        next -> Addresses.with(address, "ratio", ratio, "symbol", symbol, "after", next))));
        Link back = Link.to("Back to the backtest", Addresses.with(Addresses.backtest(job.id()), "ratio", ratio));
        String all = Addresses.export(job.id(), Export.TRADES);
        return Page.of("Trades of backtest " + job.id(), blocks)
                .generated(result.generated())
                .offering(
                        !brackets
                                ? List.of(back, Link.to("Download as CSV", all))
                                : List.of(
                                        back,
                                        Link.to(
                                                "Download this ratio as CSV",
                                                Addresses.with(address + ".csv", "ratio", ratio)),
                                        Link.to("Download all ratios", all)));
    }

    void download(Visit visit) {
        Job job = JobPhrases.succeeded(barcast.jobs().get(visit.id()), BacktestSpec.KIND);
        double ratio = new BacktestView(barcast.viewData(), job, BacktestPages.ratio(visit))
                .row()
                .ratio();
        visit.download(
                "barcast-" + job.id() + "-trades-ratio-" + Text.number(ratio) + ".csv",
                barcast.backtests().tradesCsv(job, ratio));
    }
}
