package io.barcast.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Interval;
import java.time.Instant;
import java.time.LocalDate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FreshnessTest {
    @ParameterizedTest
    @CsvSource({
        // A Friday's bars last over the weekend, until Monday's close.
        "DAY,2025-03-07,2025-03-10T19:59:00Z,0",
        "DAY,2025-03-07,2025-03-10T20:00:00Z,1",
        "FIVE_MINUTES,2025-03-07,2025-03-12T12:00:00Z,2",
        // Thanksgiving, and the half day after it.
        "DAY,2025-11-26,2025-11-28T17:00:00Z,0",
        "DAY,2025-11-26,2025-11-28T18:00:00Z,1",
        "WEEK,2025-03-07,2025-03-13T23:00:00Z,0",
        "WEEK,2025-03-07,2025-03-15T00:00:00Z,5"
    })
    void barsAreBehindOnlyByTradingDaysThatHaveClosed(Interval interval, LocalDate last, Instant now, int behind) {
        assertThat(Freshness.behind(ExchangeCalendar.NYSE.clock(interval), last, now))
                .isEqualTo(behind);
    }
}
