package io.barcast.web;

import static java.util.Objects.requireNonNullElse;

import io.barcast.app.Barcast;
import io.barcast.bars.HealthQuery;
import io.barcast.queue.Job;
import io.barcast.queue.JobQuery;
import io.barcast.queue.JobState;
import io.barcast.queue.StoredJobs;
import io.barcast.queue.schedule.Schedule;
import io.barcast.queue.schedule.ScheduleSpec;
import io.barcast.report.Addresses;
import io.barcast.report.html.Block;
import io.barcast.report.html.Callout;
import io.barcast.report.html.Card;
import io.barcast.report.html.Code;
import io.barcast.report.html.Columns;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Link;
import io.barcast.report.html.Links;
import io.barcast.report.html.Page;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Prose;
import io.barcast.report.html.Tiles;
import io.barcast.report.html.Tone;
import io.barcast.report.html.Words;
import io.barcast.support.Text;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whether last night ran, and what is happening now. */
record OverviewPage(Barcast barcast) {
    private static final int ROWS = 8;
    private static final int FAILED_ROWS = 5;

    Page show(Visit visit) {

        List<Schedule> schedules = barcast.schedules().list();
        List<Freshness> data = Freshness.of(barcast.market().health().list(HealthQuery.ALL));
        if (data.isEmpty() && schedules.isEmpty() && jobs(null, 1).isEmpty()) {
            return welcome();
        }
        int waiting = barcast.jobs().count(JobState.QUEUED);
        int failed = barcast.jobs().countFailedInADay();
        List<Job> failures = jobs(JobState.FAILED, FAILED_ROWS);
        List<Block> blocks = new ArrayList<>();
        blocks.add(headline(schedules, waiting, failed));
        blocks.add(Tiles.of(
                tile("Running", JobState.RUNNING, barcast.jobs().count(JobState.RUNNING), "Now"),
                tile("Waiting", JobState.QUEUED, waiting, "In the queue"),
                tile("Failed", JobState.FAILED, failed, "In the last 24 hours"),
                data.stream()
                        .min(Comparator.comparingInt(Freshness::behind))
                        .map(newest -> new Tiles.Tile(
                                "Newest bars",
                                Phrase.link(newest.last().toString(), "/data"),
                                Words.capitalized(
                                        Freshness.state(newest.behind()).text())))
                        .orElse(new Tiles.Tile("Newest bars", Phrase.NONE, "None is stored"))));
        blocks.add(Card.of(
                "Running and waiting",
                JobPhrases.grid(Stream.concat(
                                        jobs(JobState.RUNNING, ROWS).stream(), jobs(JobState.QUEUED, ROWS).stream())
                                .toList())
                        .orElse("Nothing is running or waiting.")));
        blocks.add(Card.of("Schedules", schedules(schedules)));
        blocks.add(Card.of("Latest failures", JobPhrases.grid(failures).orElse("No job has failed.")));
        blocks.add(Card.of("Data", Freshness.grid(data).orElse("No bars are stored yet.")));
        return Page.of("Overview", blocks)
                .offering(List.of(Link.toForm("New job", "/jobs/new")))
                .refreshed(5);
    }

    String runSchedule(Visit visit) {
        barcast.schedules()
                .runUnlessRunAfter(
                        visit.path("name"), Instant.ofEpochMilli(requireNonNullElse(visit.number("seen"), 0L)));
        return "/";
    }

    String setPaused(Visit visit, boolean paused) {
        barcast.schedules().setPaused(visit.path("name"), paused);
        return "/";
    }

    private Callout headline(List<Schedule> schedules, int waiting, int failed) {
        List<Schedule> active =
                schedules.stream().filter(schedule -> !schedule.paused()).toList();
        List<String> troubles = new ArrayList<>();
        List<String> news = new ArrayList<>();
        for (Schedule schedule : active) {
            Schedule.Run run = schedule.lastRun();
            String name = schedule.spec().name();
            if (run == null) {
                continue;
            }
            String when = Times.relative(run.slot()).text();
            JobState state = run.state();
            if (state == null) {
                troubles.add("The last run of " + name + ", " + when + ", was skipped: " + run.skipped() + ".");
            } else if (state == JobState.FAILED || state == JobState.CANCELLED) {
                troubles.add("The last run of " + name + ", " + when
                        + (state == JobState.FAILED ? ", failed." : ", was cancelled."));
            } else {
                news.add("The last run of " + name + ", " + when
                        + (state == JobState.SUCCEEDED ? ", succeeded." : ", is under way."));
            }
        }
        if (waiting > 0 && !barcast.jobs().isServerDispatching()) {
            troubles.add("Jobs are waiting, and no server is taking them from the queue.");
        }
        if (!troubles.isEmpty()) {
            return new Callout(Tone.BAD, "Something needs attention", lines(troubles));
        }
        if (failed > 0) {
            return new Callout(
                    Tone.WARNING,
                    counted(failed) + (failed == 1 ? " job" : " jobs") + " failed in the last 24 hours",
                    lines(news));
        }
        return new Callout(
                Tone.GOOD, "All is well", news.isEmpty() ? "No job has failed in the last 24 hours." : lines(news));
    }

    private static String lines(List<String> sentences) {
        return sentences.stream().limit(FAILED_ROWS).collect(Collectors.joining("\n"))
                + (sentences.size() > FAILED_ROWS ? "\nThe schedules below have the rest." : "");
    }

    private static Block schedules(List<Schedule> schedules) {
        return Grid.of(schedules)
                .phrase(
                        "Name",
                        schedule -> Phrase.link(
                                schedule.spec().name(),
                                Addresses.with(
                                        "/jobs", "schedule", schedule.spec().name())))
                .phrase(
                        "Runs",
                        schedule -> Phrase.of(schedule.spec().jobs().stream()
                                        .map(job -> job.path("kind").asText())
                                        .distinct()
                                        .collect(Collectors.joining(" → ")))
                                .hinted(timing(schedule.spec())))
                .phrase(
                        "Last run",
                        schedule -> schedule.lastRun() == null
                                ? Phrase.quiet("never")
                                : Times.relative(schedule.lastRun().slot()))
                .phrase("Outcome", schedule -> outcome(schedule.lastRun()))
                .phrase("Last success", schedule -> Times.relative(schedule.lastSuccess()))
                .phrase(
                        "Next run",
                        schedule -> schedule.paused()
                                ? Phrase.badge("paused", Tone.WARNING)
                                : Times.relative(schedule.nextSlot()))
                .actions(schedule -> {
                    String address = "/schedules/" + schedule.spec().name();
                    return List.of(
                            Link.post(
                                    "Run now",
                                    Addresses.with(
                                            address + "/run",
                                            "seen",
                                            schedule.lastRun() == null
                                                    ? null
                                                    : schedule.lastRun().slot().toEpochMilli())),
                            schedule.paused()
                                    ? Link.post("Resume", address + "/resume")
                                    : Link.post("Pause", address + "/pause"));
                })
                .orElse(
                        "There are none. Add one with “barcast schedules apply” to forecast every night and backtest every week.");
    }

    private static String timing(ScheduleSpec spec) {
        return spec.cron() != null
                ? "At “" + spec.cron() + "” in " + spec.zone()
                : spec.minutesAfterClose() + " minutes after the close";
    }

    private static Phrase outcome(Schedule.@Nullable Run run) {
        if (run == null) {
            return Phrase.NONE;
        }
        return run.state() == null || run.lastJob() == null
                ? Phrase.badge("skipped", Tone.WARNING).hinted(String.valueOf(run.skipped()))
                : JobPhrases.state(run.state()).linked(Addresses.job(run.lastJob()));
    }

    private static Tiles.Tile tile(String name, JobState state, int count, String note) {
        return new Tiles.Tile(
                name,
                Phrase.of(counted(count), state == JobState.FAILED && count > 0 ? Tone.BAD : Tone.PLAIN)
                        .linked(Addresses.with("/jobs", "state", state)),
                note);
    }

    private static String counted(int count) {
        return Text.format("%,d%s", count, count == StoredJobs.MOST_COUNTED ? "+" : "");
    }

    private List<Job> jobs(@Nullable JobState state, int most) {
        return barcast.jobs()
                .list(new JobQuery(state, null, null, null, null, most))
                .jobs();
    }

    private static Page welcome() {
        return Page.of(
                        "Overview",
                        new Callout(
                                Tone.BUSY,
                                "Barcast is ready, and has nothing to show yet",
                                "It trains quantile forecasters on stock bars, and tells you whether trading their forecasts beats luck."),
                        Columns.of(
                                Card.of(
                                        "Start with your own bars",
                                        Prose.of(
                                                "Upload bars, train a model on them, and then forecast or backtest with it."),
                                        Links.buttons("Start", List.of(Link.toForm("Upload bars", "/data/upload")))),
                                Card.of(
                                        "Or look around first",
                                        Prose.of("This fills every page from a generated market, in about a minute:"),
                                        new Code("barcast demo"))))
                .refreshed(5);
    }
}
