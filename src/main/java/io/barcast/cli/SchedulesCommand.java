package io.barcast.cli;

import io.barcast.app.JobCatalog;
import io.barcast.market.DateRange;
import io.barcast.queue.schedule.Schedule;
import io.barcast.queue.schedule.ScheduleService;
import io.barcast.queue.schedule.ScheduleSpec;
import io.barcast.strategy.StrategySpec;
import io.barcast.support.Json;
import io.barcast.support.StrictReader;
import io.barcast.support.Table;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

@Command(
        name = "schedules",
        aliases = "schedule",
        description = "List schedules, or manage them. A running server fires them.",
        footer = {
            "barcast schedules",
            "barcast schedules apply k8s/base/schedules.yaml",
            "barcast schedules run nightly-forecast"
        })
final class SchedulesCommand implements Callable<Integer> {
    @Option(names = "--json", scope = ScopeType.INHERIT, description = "Print JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        return printSchedules(ScheduleService::list);
    }

    @Command(
            description = "Print one schedule as JSON, with its jobs.",
            footer = "barcast schedules show nightly-forecast")
    int show(@Parameters(paramLabel = "NAME", description = "The schedule's name.") String name) throws IOException {
        return Output.printJson(session -> session.schedules().get(name));
    }

    @Command(
            description = "Add or replace the schedules of a JSON or YAML file, and any strategies beside them.",
            footer = "barcast schedules apply k8s/base/schedules.yaml")
    int apply(@Parameters(paramLabel = "FILE", description = "It lists them under 'schedules'.") Path file)
            throws IOException {
        byte[] text;
        try (InputStream in = Inputs.file(file).open()) {
            text = in.readNBytes(StrictReader.MAX_BYTES + 1);
        }
        List<ScheduleSpec> specs = ScheduleSpec.readAll(new ByteArrayInputStream(text), JobCatalog.TYPES);
        List<StrategySpec> strategies = StrategySpec.readAll(new ByteArrayInputStream(text));
        if (!strategies.isEmpty()) {
            try (var session = new Session()) {
                // One of the schedules may be what trains their model.
                strategies.forEach(
                        spec -> StrategiesCommand.warn(session.strategies().put(spec, /* unchecked= */ true)));
            }
        }
        return printSchedules(schedules -> specs.stream().map(schedules::put).toList());
    }

    @Command(
            description = "Stop firing. Slots that pass meanwhile are not made up for.",
            footer = "barcast schedules pause nightly-forecast")
    int pause(@Parameters(paramLabel = "NAME", description = "The schedule's name.") String name) throws IOException {
        return printSchedules(schedules -> List.of(schedules.setPaused(name, true)));
    }

    @Command(description = "Fire again, from the next slot on.", footer = "barcast schedules resume nightly-forecast")
    int resume(@Parameters(paramLabel = "NAME", description = "The schedule's name.") String name) throws IOException {
        return printSchedules(schedules -> List.of(schedules.setPaused(name, false)));
    }

    @Command(description = "Delete a schedule. Its jobs run on.", footer = "barcast schedules delete nightly-forecast")
    void delete(@Parameters(paramLabel = "NAME", description = "The schedule's name.") String name) {
        try (var session = new Session()) {
            session.schedules().delete(name);
        }
    }

    @Command(description = "Queue a schedule's jobs now.", footer = "barcast schedules run nightly-forecast")
    int run(@Parameters(paramLabel = "NAME", description = "The schedule's name.") String name) throws IOException {
        return printRuns(schedules -> List.of(schedules.runNow(name)));
    }

    @Command(
            description = "Queue the jobs of past slots that have not succeeded.",
            footer = "barcast schedules backfill nightly-forecast --from 2026-03-02 --to 2026-03-06")
    int backfill(
            @Parameters(paramLabel = "NAME", description = "The schedule's name.") String name,
            @Option(names = "--from", paramLabel = "DATE", required = true, description = "The first date.")
                    LocalDate from,
            @Option(names = "--to", paramLabel = "DATE", required = true, description = "The last date.") LocalDate to)
            throws IOException {
        var dates = new DateRange(from, to);
        return printRuns(schedules -> schedules.backfill(name, dates));
    }

    private int printSchedules(Function<ScheduleService, List<Schedule>> action) throws IOException {
        return print(
                action,
                table -> table.column("NAME", one -> one.spec().name())
                        .column("NEXT", one -> Objects.toString(one.nextSlot(), "paused"))
                        .column(
                                "LAST",
                                one -> one.lastRun() == null
                                        ? "-"
                                        : one.lastRun().slot().toString())
                        .column("OUTCOME", one -> one.lastRun() == null ? "-" : outcome(one.lastRun())));
    }

    private int printRuns(Function<ScheduleService, List<Schedule.Run>> action) throws IOException {
        return print(
                action,
                table -> table.column("SLOT", run -> run.slot().toString())
                        .column("OUTCOME", SchedulesCommand::outcome));
    }

    private <T> int print(Function<ScheduleService, List<T>> action, UnaryOperator<Table<T>> columns)
            throws IOException {
        try (var session = new Session()) {
            List<T> items = action.apply(session.schedules());
            return Output.print(
                    json ? Json.pretty(items) : columns.apply(Table.of(items)).text());
        }
    }

    private static String outcome(Schedule.Run run) {
        return run.state() == null
                ? "skipped: " + run.skipped()
                : "job " + run.lastJob() + " " + run.state().label();
    }
}
