package io.barcast.bars;

import io.barcast.market.CalendarSpec;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.SymbolCalendars;
import io.barcast.support.ConflictException;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.NotFoundException;
import io.barcast.support.Suggestions;
import io.barcast.support.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** The calendars of a database, and which of them each symbol is on. */
public final class CalendarStore implements CalendarService {
    private final Jdbi jdbi;

    public CalendarStore(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    @Override
    public List<CalendarSpec> list() {
        return jdbi.withHandle(CalendarStore::all).stream()
                .map(ExchangeCalendar::described)
                .toList();
    }

    @Override
    public CalendarSpec get(String name) {
        return jdbi.withHandle(handle -> find(handle, name, NotFoundException::new))
                .described();
    }

    @Override
    public List<CalendarSpec> apply(List<CalendarSpec> calendars) {
        jdbi.useTransaction(handle -> {
            for (CalendarSpec spec : calendars) {
                List<String> symbols = symbolsOnOwn(handle, spec.name());
                ExchangeCalendar fresh = ExchangeCalendar.of(spec);
                ExchangeCalendar old = symbols.isEmpty() ? fresh : named(handle, spec.name());
                if (!old.isSameMarket(fresh)) {
                    throw new ConflictException("the zone, hours and weekdays of " + spec.name()
                            + " cannot change while it has the bars of " + Text.some(symbols)
                            + ", which were read by them; delete those bars first, or choose another name");
                }
                handle.execute("""
                        insert into calendar (name, definition) values (?, ?::json)
                        on conflict (name) do update set definition = excluded.definition, deleted = false
                        """, spec.name(), Json.write(spec));
                // Gaps follow from the holidays.
                if (!old.equals(fresh)) {
                    handle.execute("update series set checked = false where calendar = ?", spec.name());
                }
            }
        });
        Inspector.catchUp(jdbi);
        return calendars;
    }

    @Override
    public void delete(String name) {
        jdbi.useTransaction(handle -> {
            String known = find(handle, name, NotFoundException::new).name();
            List<String> symbols = symbolsOnOwn(handle, known);
            if (!symbols.isEmpty()) {
                throw new ConflictException(
                        "the calendar " + known + " has the bars of " + Text.some(symbols) + "; delete those first");
            }
            handle.execute("update calendar set deleted = true where name = ?", known);
        });
    }

    /** For a name that Barcast itself has stored. The calendar may have been deleted since. */
    public ExchangeCalendar named(String name) {
        return jdbi.withHandle(handle -> named(handle, name));
    }

    /** See {@link #forReading(Handle, String)}. */
    public SymbolCalendars forReading(@Nullable String given) {
        return jdbi.withHandle(handle -> forReading(handle, given));
    }

    /** The calendars that a file's symbols are read on: the one with this name, or without a name, each symbol's own. */
    public static SymbolCalendars forReading(Handle handle, @Nullable String given) {
        if (given != null) {
            return new SymbolCalendars(
                    find(handle, given, reason -> new InvalidInputException("calendar", reason)), Map.of());
        }
        Function<String, ExchangeCalendar> calendars = byName(handle);
        Map<String, ExchangeCalendar> stored = new HashMap<>();
        handle.select("select symbol, calendar from series where calendar <> ?", ExchangeCalendar.NYSE.name())
                .map((row, unused) -> Map.entry(row.getString(1), row.getString(2)))
                .forEach(row -> stored.put(row.getKey(), calendars.apply(row.getValue())));
        return new SymbolCalendars(null, stored);
    }

    /** A copy that was kept elsewhere, such as a model's, with the holidays that its calendar has now. */
    public static ExchangeCalendar upToDate(Handle handle, ExchangeCalendar copy) {
        return ExchangeCalendar.BUILT_IN.contains(copy)
                ? copy
                : all(handle).stream().filter(copy::isSameMarket).findFirst().orElse(copy);
    }

    /** For the names in the series table. Each is read once. */
    static Function<String, ExchangeCalendar> byName(Handle handle) {
        Map<String, ExchangeCalendar> read = new HashMap<>();
        return name -> read.computeIfAbsent(name, unused -> named(handle, name));
    }

    private static ExchangeCalendar named(Handle handle, String name) {
        return ExchangeCalendar.builtIn(name)
                .orElseGet(() -> Json.read(
                        handle.select("select definition from calendar where name = ?", name)
                                .mapTo(String.class)
                                .one(),
                        ExchangeCalendar.class));
    }

    private static List<ExchangeCalendar> all(Handle handle) {
        List<ExchangeCalendar> all = new ArrayList<>(ExchangeCalendar.BUILT_IN);
        handle.select(
                        "select definition from calendar where not deleted or name in (select calendar from series) order by name")
                .mapTo(String.class)
                .forEach(json -> all.add(Json.read(json, ExchangeCalendar.class)));
        return all;
    }

    private static ExchangeCalendar find(Handle handle, String name, Function<String, RuntimeException> refusal) {
        List<ExchangeCalendar> all = all(handle);
        List<String> known = all.stream().map(ExchangeCalendar::name).toList();
        int found = known.indexOf(name.strip().toLowerCase(Locale.ROOT));
        if (found < 0) {
            throw refusal.apply("there is no calendar " + Text.quote(name) + "; the known ones are " + Text.some(known)
                    + ", and others can be defined" + Suggestions.didYouMean(name, known));
        }
        return all.get(found);
    }

    /** The symbols on a calendar that is not built in. No load can add one until the transaction ends. */
    private static List<String> symbolsOnOwn(Handle handle, String name) {
        if (ExchangeCalendar.builtIn(name).isPresent()) {
            throw new ConflictException("the calendar " + name + " is built in, and cannot be changed or deleted");
        }
        SymbolWriter.lock(handle);
        return handle.select("select distinct symbol from series where calendar = ? order by symbol", name)
                .mapTo(String.class)
                .list();
    }
}
