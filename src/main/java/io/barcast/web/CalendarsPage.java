package io.barcast.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.barcast.access.Role;
import io.barcast.bars.StoredMarket;
import io.barcast.bars.StoredSeries;
import io.barcast.market.CalendarSpec;
import io.barcast.market.ExchangeCalendar;
import io.barcast.report.Addresses;
import io.barcast.report.html.Block;
import io.barcast.report.html.Callout;
import io.barcast.report.html.Card;
import io.barcast.report.html.Field;
import io.barcast.report.html.Form;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Link;
import io.barcast.report.html.Page;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Prose;
import io.barcast.report.html.Tone;
import io.barcast.support.ConflictException;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The calendars that symbols trade on, and a form that adds or replaces one. */
record CalendarsPage(StoredMarket market) {
    private static final String ADDRESS = DataTab.CALENDARS.address;
    private static final String FIELD = "definition";
    private static final int COMING = 3;
    private static final String EXAMPLE = """
            name: xetra
            zone: Europe/Berlin
            open: "09:00"
            close: "17:30"
            holidays: [2026-01-01, 2026-04-03]
            earlyCloses: [{date: 2026-12-30, close: "14:00"}]""";

    Page show(Visit visit) {
        String edited = visit.query("edit");
        return page(
                visit, edited == null ? null : Json.pretty(market.calendars().get(edited)), null);
    }

    void apply(Visit visit) {
        String text = requireNonNullElse(visit.field(FIELD), "");
        try {
            market.calendars().apply(CalendarSpec.readAll(new ByteArrayInputStream(text.getBytes(UTF_8))));
            visit.redirect(ADDRESS);
        } catch (InvalidInputException | ConflictException e) {
            Refusal refusal = Refusal.of(e, 400);
            visit.show(refusal.status(), page(visit, text, refusal.callout()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String delete(Visit visit) {
        market.calendars().delete(visit.path("name"));
        return ADDRESS;
    }

    private Page page(Visit visit, @Nullable String text, @Nullable Callout trouble) {
        Map<String, Set<String>> symbols = market.series().stream()
                .collect(Collectors.groupingBy(
                        StoredSeries::calendar, Collectors.mapping(StoredSeries::symbol, Collectors.toSet())));
        Function<CalendarSpec, Integer> used =
                calendar -> symbols.getOrDefault(calendar.name(), Set.of()).size();
        Grid grid = Grid.of(market.calendars().list())
                .text("Name", CalendarSpec::name)
                .text("Zone", CalendarSpec::zone)
                .text("Hours", calendar -> calendar.open() + " to " + calendar.close())
                .text("Days", calendar -> String.join(" ", calendar.weekdays()))
                .phrase("Next holidays", CalendarsPage::comingHolidays)
                .figure("Symbols", calendar -> Phrase.count(used.apply(calendar)))
                .actions(calendar -> buttons(calendar.name(), used.apply(calendar) > 0))
                .build();
        Prose note = Prose.note(
                "A symbol gets its calendar when its first bars are loaded. Gaps and staleness are judged by it.");
        List<Block> blocks = new ArrayList<>(List.of(Card.of("Known calendars", grid, note)));
        if (visit.session().role() == Role.OPERATOR) {
            blocks.add(form(text, trouble));
        }
        return DataTab.CALENDARS.page("Calendars", blocks);
    }

    private static Card form(@Nullable String text, @Nullable Callout trouble) {
        Field definition = Field.of(Field.Type.LINES, FIELD, "Definition")
                .holding(text)
                .such(EXAMPLE)
                .explained(
                        "YAML or JSON. While a symbol is on a calendar, only its holidays and early closes can change.")
                .needed()
                .atFault(trouble != null);
        var form = new Form(
                ADDRESS, Form.Method.POST, List.of(definition), List.of(), List.of(Link.toForm("Save", ADDRESS)));
        return Card.of("Add or replace", trouble == null ? List.of(form) : List.of(trouble, form));
    }

    private static Phrase comingHolidays(CalendarSpec calendar) {
        LocalDate today = LocalDate.now(ZoneId.of(calendar.zone()));
        String coming = calendar.holidays().stream()
                .filter(date -> !date.isBefore(today))
                .limit(COMING)
                .map(LocalDate::toString)
                .collect(Collectors.joining(", "));
        if (coming.isEmpty() && !calendar.holidays().isEmpty()) {
            return Phrase.of("Its list has run out", Tone.WARNING);
        }
        return coming.isEmpty() ? Phrase.NONE : Phrase.of(coming);
    }

    private static List<Link> buttons(String name, boolean used) {
        if (ExchangeCalendar.builtIn(name).isPresent()) {
            return List.of();
        }
        Link edit = Link.to("Edit", Addresses.with(ADDRESS, "edit", name) + "#add-or-replace");
        Link delete =
                Link.post("Delete", ADDRESS + "/" + name + "/delete").confirmed("Delete the calendar " + name + "?");
        return used ? List.of(edit) : List.of(edit, delete);
    }
}
