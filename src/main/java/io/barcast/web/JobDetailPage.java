package io.barcast.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.barcast.app.Barcast;
import io.barcast.ingest.IngestSpec;
import io.barcast.queue.FailureReason;
import io.barcast.queue.Job;
import io.barcast.queue.JobPage;
import io.barcast.queue.JobQuery;
import io.barcast.queue.JobState;
import io.barcast.queue.LogLine;
import io.barcast.report.Addresses;
import io.barcast.report.Export;
import io.barcast.report.JobTitles;
import io.barcast.report.JobView;
import io.barcast.report.ScoreViews;
import io.barcast.report.html.Block;
import io.barcast.report.html.Callout;
import io.barcast.report.html.Card;
import io.barcast.report.html.Code;
import io.barcast.report.html.Columns;
import io.barcast.report.html.Empty;
import io.barcast.report.html.Facts;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Link;
import io.barcast.report.html.Log;
import io.barcast.report.html.Page;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Prose;
import io.barcast.report.html.Tone;
import io.barcast.report.html.Words;
import io.barcast.support.Download;
import io.barcast.support.Json;
import io.barcast.support.Labelled;
import io.barcast.training.TrainSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One job, live while it runs. */
record JobDetailPage(Barcast barcast) {
    private static final int SHOWN_LINES = 200;

    Page show(Visit visit) {
        Job job = barcast.jobs().get(visit.id());
        Optional<JobView> view = Optional.of(job)
                .filter(one -> one.state() == JobState.SUCCEEDED)
                .map(JobView::of);
        List<Block> blocks = new ArrayList<>(outcome(job));
        if (job.kind().equals(TrainSpec.KIND) && !job.attempts().isEmpty()) {
            blocks.add(ScoreViews.learning(barcast.models().learningCurve(job)));
        }
        JobPage parts = barcast.jobs().list(new JobQuery(null, null, null, job.id(), null, Paging.ROWS));
        if (!parts.jobs().isEmpty()) {
            blocks.add(Card.of(
                    "Its parts",
                    JobPhrases.grid(parts.jobs()).build(),
                    Paging.links(
                            null,
                            parts.next(),
                            before -> Addresses.with("/jobs", "parent", job.id(), "before", before))));
        }
        blocks.add(Columns.of(Card.of("About", facts(job)), Card.of("Attempts", attempts(job))));
        blocks.add(log(job, barcast.jobs().lastLogLines(job.id(), SHOWN_LINES)));
        blocks.add(Card.shut("Spec, as submitted", new Code(Json.pretty(job.spec()))));
        if (job.resolved() != null) {
            blocks.add(Card.shut("Spec, with its defaults filled in", new Code(Json.pretty(job.resolved()))));
        }
        List<Link> actions = new ArrayList<>(JobPhrases.actions(job));
        if (view.flatMap(one -> one.report(barcast.viewData())).isPresent()) {
            actions.add(Link.to("Download the report", Addresses.export(job.id(), Export.REPORT)));
        }
        if (job.state().isFinal() && job.parent() == null && !job.kind().equals(IngestSpec.KIND)) {
            actions.add(Link.toForm("Copy to a new job", Addresses.with("/jobs/new", "like", job.id())));
        }
        return Page.of("Job " + job.id() + ": " + JobTitles.of(job), blocks)
                .tagged(JobPhrases.state(job.state()))
                .generated(view.filter(JobView::generated).isPresent())
                .offering(actions)
                .refreshed(job.state().isFinal() ? 0 : 1);
    }

    void download(Visit visit) {
        Export what = Labelled.parse(Export.class, visit.path("what"));
        String ending = switch (what) {
            case REPORT -> "html";
            case WEIGHTS -> "safetensors";
            case FORECASTS, TRADES -> "csv";
        };
        visit.download(
                "barcast-" + visit.id() + "-" + what.label() + "." + ending,
                barcast.exports().export(visit.id(), what));
    }

    void downloadLog(Visit visit) {
        long id = barcast.jobs().get(visit.id()).id();
        visit.download("barcast-" + id + ".log", new Download("text/plain; charset=utf-8", out -> {
            for (List<LogLine> page = barcast.jobs().logs(id, 0);
                    !page.isEmpty();
                    page = barcast.jobs().logs(id, page.get(page.size() - 1).id())) {
                for (LogLine line : page) {
                    out.write((line.time() + " " + line.text() + "\n").getBytes(UTF_8));
                }
            }
        }));
    }

    /** How it stands or ended, and no more. */
    List<Block> outcome(Job job) {
        return switch (job.state()) {
            case QUEUED ->
                List.of(Card.of(
                        "Progress",
                        Prose.of(JobPhrases.status(job).text()
                                + (barcast.jobs().isServerDispatching()
                                        ? "."
                                        : ". No server is taking jobs from the queue."))));
            case RUNNING -> List.of(Card.of("Progress", Prose.of(JobPhrases.status(job))));
            case CANCELLED -> List.of(new Callout(Tone.QUIET, "Cancelled", "It published nothing."));
            case FAILED ->
                List.of(new Callout(
                        Tone.BAD,
                        "Failed: "
                                + Words.spaced(
                                        requireNonNull(job.failure()).reason().label()),
                        job.failure().message()));
            case SUCCEEDED -> JobView.of(job).outcome(barcast.viewData());
        };
    }

    private static Facts facts(Job job) {
        return Facts.none()
                .and("Submitted", Times.exact(job.createdAt()))
                .and("Ended", job.finishedAt() == null ? null : Times.exact(job.finishedAt()))
                .and("Worked for", job.attempts().isEmpty() ? null : JobPhrases.took(job))
                .and("Part of", job.parent() == null ? null : JobPhrases.link(job.parent()))
                .and(
                        "Schedule",
                        job.schedule() == null
                                ? null
                                : Phrase.link(job.schedule(), Addresses.with("/jobs", "schedule", job.schedule())))
                .and("Its slot", job.slot() == null ? null : Times.exact(job.slot()));
    }

    private static Block attempts(Job job) {
        return Grid.of(job.attempts())
                .phrase("No.", attempt -> Phrase.count(attempt.number()))
                .phrase("Worker", attempt -> attempt.worker() == null ? Phrase.NONE : Phrase.of(attempt.worker()))
                .phrase("Began", attempt -> Times.relative(attempt.startedAt()))
                .figure("Took", attempt -> Times.length(Times.between(attempt.startedAt(), attempt.endedAt())))
                .phrase(
                        "Outcome",
                        attempt -> attempt.failure() != null
                                ? Phrase.badge(
                                        Words.spaced(attempt.failure().reason().label()),
                                        attempt.failure().reason() == FailureReason.CANCELLED ? Tone.QUIET : Tone.BAD)
                                : JobPhrases.state(attempt.endedAt() == null ? JobState.RUNNING : JobState.SUCCEEDED))
                .phrase(
                        "Why",
                        attempt -> attempt.failure() == null
                                        || attempt.failure().equals(job.failure())
                                        || attempt.failure().reason() == FailureReason.CANCELLED
                                ? Phrase.NONE
                                : Phrase.of(attempt.failure().message()))
                .orElse("No worker has taken it up.");
    }

    private static Card log(Job job, List<LogLine> lines) {
        if (lines.isEmpty()) {
            return Card.of(
                    "Log",
                    Empty.of(
                            job.state().isFinal()
                                    ? "It logged nothing, or its log is older than logs are kept."
                                    : "Nothing has been logged yet."));
        }
        return Card.of(
                "Log",
                new Log(lines.stream()
                        .map(line -> new Log.Line(Times.clock(line.time()), line.text()))
                        .toList()),
                Prose.of(
                        Phrase.quiet((lines.size() >= SHOWN_LINES ? "The last " + SHOWN_LINES + " lines. " : "")
                                + "Times are UTC. "),
                        Phrase.link("Download the log", Addresses.job(job.id()) + "/log")));
    }
}
