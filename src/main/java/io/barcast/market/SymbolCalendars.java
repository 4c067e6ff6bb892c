package io.barcast.market;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which calendar each symbol in a file is read on.
 *
 * @param given the one that the user has named for all of them
 * @param stored those of the symbols that have bars; it may leave out the default
 */
public record SymbolCalendars(@Nullable ExchangeCalendar given, Map<String, ExchangeCalendar> stored) {
    public static final SymbolCalendars DEFAULT = new SymbolCalendars(null, Map.of());

    public ExchangeCalendar of(String symbol) {
        return given != null ? given : stored.getOrDefault(symbol, ExchangeCalendar.NYSE);
    }
}
