package io.barcast.market;

import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.testing.Oracle;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ExchangeCalendarTest {
    @Test
    void everyDayFrom1990To2040AgreesWithExchangeCalendars() {
        Map<String, String> unusual = new TreeMap<>();
        LocalDate.of(1990, 1, 1).datesUntil(LocalDate.of(2041, 1, 1)).forEach(date -> {
            String close = ExchangeCalendar.NYSE.isTradingDay(date)
                    ? LocalTime.ofInstant(
                                    Instant.ofEpochSecond(
                                            ExchangeCalendar.NYSE.session(date).close()),
                                    ExchangeCalendar.NYSE.zone())
                            .toString()
                    : "closed";
            if (!close.equals(date.getDayOfWeek().getValue() > 5 ? "closed" : "16:00")) {
                unusual.put(date.toString(), close);
            }
        });

        assertThat(unusual.entrySet())
                .containsExactlyInAnyOrderElementsOf(Oracle.rows("calendar.csv").stream()
                        .map(row -> Map.entry(row.get("date"), row.get("close")))
                        .toList());
    }

    @Test
    void regularHoursLeaveAHalfDayFortyTwoBars() {
        var bars = new BarsBuilder();
        long midnight = Instant.parse("2024-11-29T05:00:00Z").getEpochSecond();
        IntStream.range(0, 288).forEach(i -> bars.add(midnight + 300L * i, 1, 1, 1, 1, 1));

        Bars regular = bars.build("A", ExchangeCalendar.NYSE.clock(Interval.FIVE_MINUTES))
                .regularHours();

        assertThat(regular.size()).isEqualTo(42);
        assertThat(regular.interval().format(regular.time()[0])).isEqualTo("2024-11-29T14:30:00Z");
    }
}
