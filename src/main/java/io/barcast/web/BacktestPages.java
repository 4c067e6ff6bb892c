package io.barcast.web;

import io.barcast.app.Barcast;
import io.barcast.backtest.BacktestReport;
import io.barcast.market.DateRange;
import io.barcast.queue.FinishedJob;
import io.barcast.queue.Job;
import io.barcast.report.Addresses;
import io.barcast.report.BacktestView;
import io.barcast.report.Export;
import io.barcast.report.html.Block;
import io.barcast.report.html.Card;
import io.barcast.report.html.Empty;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Link;
import io.barcast.report.html.Links;
import io.barcast.report.html.Page;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Prose;
import io.barcast.strategy.BacktestSpec;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The backtests that have succeeded. */
record BacktestPages(Barcast barcast) {
    /** What a list shows of a result. */
    record Headline(
            String conclusion,
            @Nullable String model,
            @Nullable List<BacktestSpec.Term> versions,
            DateRange range,
            List<BacktestReport.Row> sweep,
            double buyAndHold,
            boolean generated) {
        BacktestReport.Row row() {
            return BacktestView.featured(sweep);
        }
    }

    Page list(Visit visit) {
        Long before = visit.number("before");
        List<FinishedJob<Headline>> found =
                barcast.jobs().succeeded(BacktestSpec.KIND, before, Paging.ROWS + 1, Headline.class);
        Link add = Link.toForm("New backtest", "/jobs/new?form=backtest");
        if (found.isEmpty() && before == null) {
            return Page.of(
                    "Backtests",
                    new Empty(
                            "No backtest has finished yet. A backtest trades a model's forecasts on dates that it has not seen, and says whether the result can be told from luck.",
                            add));
        }
        Block grid = Grid.of(Paging.shown(found))
                .phrase(
                        "Backtest",
                        one -> Phrase.link(
                                one.id() + " · "
                                        + BacktestView.subject(
                                                one.result().model(),
                                                one.result().versions()),
                                Addresses.backtest(one.id())))
                .phrase(
                        "Verdict",
                        one -> BacktestView.verdict(
                                one.result().conclusion(), one.result().sweep()))
                .text("Dates", one -> one.result().range().toString())
                .text("Rule", one -> one.result().row().name())
                .figure("Trades", one -> Phrase.count(one.result().row().trades()))
                .figure("Net return", one -> Phrase.change(one.result().row().netReturn()))
                .figure(
                        "Buy and hold",
                        one -> Phrase.of(Text.change(one.result().buyAndHold())))
                .phrase("Data", one -> one.result().generated() ? Phrase.quiet("generated") : Phrase.NONE)
                .phrase("Finished", one -> Times.relative(one.at()))
                .orElse("There are no earlier ones.");
        Links paging = Paging.links(
                before, Paging.next(found, FinishedJob::id), next -> Addresses.with("/backtests", "before", next));
        return Page.of("Backtests", Card.of("Newest first", grid, paging, Prose.note(BacktestView.FEATURED)))
                .offering(List.of(
                        Link.to("Sweeps", "/jobs?kind=sweep"),
                        Link.to("Walk-forwards", "/jobs?kind=walk-forward"),
                        add));
    }

    Page show(Visit visit) {
        Job job = JobPhrases.succeeded(barcast.jobs().get(visit.id()), BacktestSpec.KIND);
        return new BacktestView(barcast.viewData(), job, ratio(visit))
                .page(Paging.MOST_RESULT_ROWS)
                .offering(List.of(
                        Link.to("Job " + job.id(), Addresses.job(job.id())),
                        Link.to("Download the report", Addresses.export(job.id(), Export.REPORT))));
    }

    static @Nullable Double ratio(Visit visit) {
        String text = visit.query("ratio");
        InvalidInputException.require(
                text == null || text.matches("\\d{1,9}(\\.\\d{1,400})?"), "ratio", "must be a number");
        return text == null ? null : Double.valueOf(text);
    }
}
