package io.barcast.queue.schedule;

import io.barcast.market.ExchangeCalendar;
import io.barcast.support.Labelled;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.TemporalAdjusters;

/** Which trading days a schedule fires on. */
public enum TradingDays implements Labelled {
    EVERY,
    LAST_OF_WEEK,
    LAST_OF_MONTH;

    boolean includes(ExchangeCalendar calendar, LocalDate tradingDay) {
        LocalDate periodEnd = switch (this) {
            case EVERY -> tradingDay;
            case LAST_OF_WEEK -> tradingDay.with(DayOfWeek.SUNDAY);
            case LAST_OF_MONTH -> tradingDay.with(TemporalAdjusters.lastDayOfMonth());
        };
        return calendar.onOrBefore(periodEnd).equals(tradingDay);
    }
}
