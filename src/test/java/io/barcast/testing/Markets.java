package io.barcast.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.barcast.market.Bars;
import io.barcast.market.CalendarSpec;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;

/** Calendars of markets outside New York. */
public final class Markets {
    public static final String XETRA_YAML = """
            name: xetra
            zone: Europe/Berlin
            open: 09:00
            close: 17:30
            holidays: [2024-03-29, 2024-04-01, 2024-05-01, 2024-12-24]
            earlyCloses: [{date: 2024-12-30, close: 14:00}]
            """;
    public static final ExchangeCalendar XETRA = calendar(XETRA_YAML);
    public static final ExchangeCalendar LONDON =
            calendar("name: london\nzone: Europe/London\nopen: 8:00\nclose: 16:30\nholidays: [2024-03-29, 2024-04-01]");

    private Markets() {}

    public static List<CalendarSpec> specs(String text) {
        try {
            return CalendarSpec.readAll(new ByteArrayInputStream(text.getBytes(UTF_8)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static ExchangeCalendar calendar(String text) {
        return ExchangeCalendar.of(specs(text).get(0));
    }

    public static Bars bars(String symbol, ExchangeCalendar calendar, Interval interval, String from, String to) {
        return new GeneratedMarket(5, calendar.clock(interval), Samples.range(from, to), 0.5).bars(symbol);
    }

    public static List<String> stamps(Bars bars) {
        return Arrays.stream(bars.time()).mapToObj(bars.interval()::format).toList();
    }
}
