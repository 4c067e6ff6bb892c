package io.barcast.web;

import io.barcast.app.Barcast;
import io.barcast.forecast.ModelRef;
import io.barcast.queue.Job;
import io.barcast.queue.JobKind;
import io.barcast.report.Addresses;
import io.barcast.report.Export;
import io.barcast.report.ForecastView;
import io.barcast.report.ModelView;
import io.barcast.report.html.Block;
import io.barcast.report.html.Card;
import io.barcast.report.html.Empty;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Link;
import io.barcast.report.html.Page;
import io.barcast.report.html.Phrase;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The forecast jobs that have succeeded. */
record ForecastPages(Barcast barcast) {
    private static final int MOST_MODELS = 6;
    private static final int MOST_SIGNALS = 10;

    private record Listed(long job, Instant at, String model, LocalDate asOf) {}

    Page list(Visit visit) {
        Long before = visit.number("before");
        List<Listed> found = new Activity(barcast.database().jdbi())
                .finished(JobKind.FORECAST, before, Paging.ROWS + 1, "model", "asOf").stream()
                        .map(job -> new Listed(
                                job.id(),
                                job.at(),
                                job.result().path("model").asText(),
                                LocalDate.parse(job.result().path("asOf").asText())))
                        .toList();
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
            latest(found)
                    .forEach(one ->
                            blocks.add(new ForecastView(barcast.stores(), barcast.get(one.job())).brief(MOST_SIGNALS)));
        }
        blocks.add(Card.of(
                "Every forecast, newest first",
                Grid.of(Paging.shown(found))
                        .phrase("As of", one -> Phrase.link(one.asOf().toString(), Addresses.forecast(one.job())))
                        .phrase("Version", one -> ModelView.link(one.model()))
                        .phrase("Made by", one -> JobPhrases.link(one.job()))
                        .phrase("Finished", one -> Times.relative(one.at()))
                        .orElse("There are no earlier ones."),
                Paging.links(
                        before,
                        Paging.next(found, Listed::job),
                        next -> Addresses.with("/forecasts", "before", next))));
        return Page.of("Forecasts", blocks).offering(List.of(add));
    }

    Page show(Visit visit) {
        Job job = JobPhrases.succeeded(barcast.get(visit.id()), JobKind.FORECAST);
        return new ForecastView(barcast.stores(), job)
                .page(visit.symbol(), Paging.MOST_RESULT_ROWS)
                .offering(List.of(
                        Link.to("Job " + job.id(), Addresses.job(job.id())),
                        Link.to("Download CSV", Addresses.export(job.id(), Export.FORECASTS)),
                        Link.to("Download the report", Addresses.export(job.id(), Export.REPORT))));
    }

    /** Each name's latest night, which after a backfill is not its latest job. */
    private static List<Listed> latest(List<Listed> found) {
        Set<String> names = new HashSet<>();
        return found.stream()
                .sorted(Comparator.comparing(Listed::asOf).reversed())
                .filter(one -> names.add(ModelRef.parse(one.model()).name()))
                .limit(MOST_MODELS)
                .toList();
    }
}
