package io.barcast.cli;

import io.barcast.bars.CalendarService;
import io.barcast.market.CalendarSpec;
import io.barcast.support.Json;
import io.barcast.support.Table;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

@Command(
        name = "calendars",
        aliases = "calendar",
        description = "List the calendars that symbols trade on, or manage them.",
        footer = {"barcast calendars", "barcast calendars apply xetra.yaml", "barcast ingest SAP.csv --calendar xetra"})
final class CalendarsCommand implements Callable<Integer> {
    @Option(names = "--json", scope = ScopeType.INHERIT, description = "Print JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        return print(CalendarService::list);
    }

    @Command(description = "List the calendars.", footer = "barcast calendars list")
    int list() throws IOException {
        return call();
    }

    @Command(
            description = "Print one calendar as JSON, in the form that apply reads.",
            footer = "barcast calendars show nyse")
    int show(@Parameters(paramLabel = "NAME", description = "The calendar's name.") String name) throws IOException {
        return Output.printJson(session -> session.market().calendars().get(name));
    }

    @Command(
            description = "Add or replace the calendars of a JSON or YAML file.",
            footer = "barcast calendars apply xetra.yaml")
    int apply(@Parameters(paramLabel = "FILE", description = "One calendar, or a list under 'calendars'.") Path file)
            throws IOException {
        List<CalendarSpec> specs;
        try (InputStream in = Inputs.file(file).open()) {
            specs = CalendarSpec.readAll(in);
        }
        return print(calendars -> calendars.apply(specs));
    }

    @Command(description = "Delete a calendar that no symbol is on.", footer = "barcast calendars delete xetra")
    void delete(@Parameters(paramLabel = "NAME", description = "The calendar's name.") String name) {
        try (var session = new Session()) {
            session.market().calendars().delete(name);
        }
    }

    private int print(Function<CalendarService, List<CalendarSpec>> action) throws IOException {
        try (var session = new Session()) {
            List<CalendarSpec> calendars = action.apply(session.market().calendars());
            return Output.print(json ? Json.pretty(calendars) : table(calendars));
        }
    }

    private static String table(List<CalendarSpec> calendars) {
        return Table.of(calendars)
                .column("NAME", CalendarSpec::name)
                .column("ZONE", CalendarSpec::zone)
                .column(
                        "HOURS",
                        one -> one.open() + (one.open().compareTo(one.close()) >= 0 ? " the day before" : "") + " to "
                                + one.close())
                .column("WEEKDAYS", one -> String.join(" ", one.weekdays()))
                .column(
                        "HOLIDAYS",
                        one -> one.holidays().isEmpty()
                                ? "none"
                                : one.holidays().size() + ", to " + Collections.max(one.holidays()))
                .text();
    }
}
