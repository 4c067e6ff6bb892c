package io.barcast.bars;

import io.barcast.market.CalendarSpec;
import java.util.List;

/** What users do with calendars, whether on a database or through a server. */
public interface CalendarService {
    /** The built-in ones, then the others by name. */
    List<CalendarSpec> list();

    CalendarSpec get(String name);

    /** Adds or replaces all of them, or none. While a symbol is on a calendar, only its holidays and early closes can change. */
    List<CalendarSpec> apply(List<CalendarSpec> calendars);

    /** Refuses a calendar that is built in, or that a symbol is on. */
    void delete(String name);
}
