package io.barcast.web;

import io.barcast.app.Barcast;
import io.barcast.bars.Skipped;
import io.barcast.queue.FinishedJob;
import io.barcast.queue.Job;
import io.barcast.report.Addresses;
import io.barcast.report.Export;
import io.barcast.report.ForecastView;
import io.barcast.report.ModelView;
import io.barcast.report.html.Block;
import io.barcast.report.html.Card;
import io.barcast.report.html.Empty;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Link;
import io.barcast.report.html.Links;
import io.barcast.report.html.Page;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Tone;
import io.barcast.report.html.Words;
import io.barcast.strategy.ForecastSpec;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The forecast jobs that have succeeded. */
record ForecastPages(Barcast barcast) {
    private static final int MOST_MODELS = 6;
    private static final int MOST_SIGNALS = 10;

    /** What a list shows of a result. */
    record Night(
            String model,
            @Nullable String strategy,
            LocalDate asOf,
            boolean live,
            boolean late,
            List<Skipped> skipped) {
        Phrase purpose() {
            return strategy != null
                    ? Phrase.link("strategy " + strategy, Addresses.strategy(strategy))
                    : live ? Phrase.of("live") : Phrase.quiet("what-if");
        }
    }

    Page list(Visit visit) {
        Long before = visit.number("before");
        List<FinishedJob<Night>> found =
                barcast.jobs().succeeded(ForecastSpec.KIND, before, Paging.ROWS + 1, Night.class);
        Link add = Link.toForm("New forecast", "/jobs/new?form=forecast");
        if (found.isEmpty() && before == null) {
            return Page.of(
                    "Forecasts",
                    new Empty(
                            "No forecast has been made yet. Each night's signals appear here, with their targets and stops, and later with what came of them.",
                            add));
        }
        List<Block> blocks = new ArrayList<>();
        if (before == null) {
            production()
                    .forEach(id -> blocks.add(
                            new ForecastView(barcast.viewData(), barcast.jobs().get(id)).brief(MOST_SIGNALS)));
        }
        Links paging = Paging.links(
                before, Paging.next(found, FinishedJob::id), next -> Addresses.with("/forecasts", "before", next));
        blocks.add(Card.of(
                "Every forecast, newest first",
                Grid.of(Paging.shown(found))
                        .phrase(
                                "As of",
                                one -> Phrase.link(one.result().asOf().toString(), Addresses.forecast(one.id())))
                        .phrase("Version", one -> ModelView.link(one.result().model()))
                        .phrase("For", one -> one.result().purpose())
                        .text("Made", one -> one.result().late() ? "late" : "in time")
                        .phrase(
                                "Lacks",
                                one -> one.result().skipped().isEmpty()
                                        ? Phrase.NONE
                                        : Phrase.badge(
                                                Words.count(
                                                        one.result().skipped().size(), "symbol"),
                                                Tone.WARNING))
                        .phrase("Made by", one -> JobPhrases.link(one.id()))
                        .phrase("Finished", one -> Times.relative(one.at()))
                        .orElse("There are no earlier ones."),
                paging));
        return Page.of("Forecasts", blocks).offering(List.of(add));
    }

    Page show(Visit visit) {
        Job job = JobPhrases.succeeded(barcast.jobs().get(visit.id()), ForecastSpec.KIND);
        return new ForecastView(barcast.viewData(), job)
                .page(visit.symbol(), Paging.MOST_RESULT_ROWS)
                .offering(List.of(
                        Link.to("Job " + job.id(), Addresses.job(job.id())),
                        Link.to("Download CSV", Addresses.export(job.id(), Export.FORECASTS)),
                        Link.to("Download the report", Addresses.export(job.id(), Export.REPORT))));
    }

    void downloadRecord(Visit visit) {
        String name = barcast.models().version(visit.path("name")).ref().name();
        visit.download(name + "-live.csv", barcast.forecasts().recordCsv(name, null, null, null));
    }

    /** The jobs of each strategy's last night and of each model's newest live forecasts, and so never a what-if. */
    private List<Long> production() {
        return Stream.concat(
                        barcast.strategies().list().stream().flatMap(one -> Stream.ofNullable(one.job())),
                        barcast.forecasts().newestLiveJobs().stream())
                .distinct()
                .sorted(Comparator.reverseOrder())
                .limit(MOST_MODELS)
                .toList();
    }
}
