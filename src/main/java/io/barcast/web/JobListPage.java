package io.barcast.web;

import io.barcast.app.Barcast;
import io.barcast.app.JobCatalog;
import io.barcast.queue.JobKind;
import io.barcast.queue.JobPage;
import io.barcast.queue.JobQuery;
import io.barcast.queue.JobState;
import io.barcast.report.Addresses;
import io.barcast.report.html.Card;
import io.barcast.report.html.Empty;
import io.barcast.report.html.Field;
import io.barcast.report.html.Form;
import io.barcast.report.html.Link;
import io.barcast.report.html.Links;
import io.barcast.report.html.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The jobs, newest first. */
record JobListPage(Barcast barcast) {
    Page show(Visit visit) {
        var query = new JobQuery(
                visit.choice("state", JobState.class),
                visit.choice("kind", JobKind.class),
                visit.query("schedule"),
                visit.number("parent"),
                visit.number("before"),
                Paging.ROWS);
        JobPage found = barcast.jobs().list(query);
        Link add = Link.toForm("New job", "/jobs/new");
        if (found.jobs().isEmpty() && query.filters().isEmpty()) {
            return Page.of(
                            "Jobs",
                            new Empty(
                                    "No job has been submitted yet. Loading bars, training, forecasting and backtesting all run as jobs, and are listed here.",
                                    add))
                    .refreshed(5);
        }
        List<Field> filters = new ArrayList<>(List.of(
                Field.choice("state", "State", "Any", JobState.class).holding(visit.query("state")),
                Field.choice("kind", "Kind", "Any", JobCatalog.TYPES.labels()).holding(visit.query("kind"))));
        List<String> schedules = Stream.concat(
                        barcast.schedules().list().stream()
                                .map(schedule -> schedule.spec().name()),
                        Stream.ofNullable(query.schedule()))
                .distinct()
                .toList();
        if (!schedules.isEmpty()) {
            filters.add(Field.choice("schedule", "Schedule", "Any", schedules).holding(query.schedule()));
        }
        if (query.parent() != null) {
            filters.add(Field.of(Field.Type.NUMBER, "parent", "Part of job")
                    .holding(query.parent().toString()));
        }
        Links paging = Paging.links(
                query.before(),
                found.next(),
                before -> Addresses.with(
                        "/jobs",
                        "state",
                        query.state(),
                        "kind",
                        query.kind(),
                        "schedule",
                        query.schedule(),
                        "parent",
                        query.parent(),
                        "before",
                        before));
        return Page.of(
                        "Jobs",
                        Form.filter("/jobs", filters.toArray(Field[]::new)),
                        Card.of(
                                query.before() == null ? "Newest first" : "Before job " + query.before(),
                                JobPhrases.grid(found.jobs()).orElse("No job fits these filters."),
                                paging))
                .offering(List.of(add))
                .refreshed(3);
    }
}
