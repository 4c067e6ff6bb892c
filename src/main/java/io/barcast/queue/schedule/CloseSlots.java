package io.barcast.queue.schedule;

import io.barcast.market.ExchangeCalendar;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;

/** A fixed time from the exchange's close, so that holidays are left out and half days fire early. */
record CloseSlots(ExchangeCalendar calendar, int minutes, TradingDays days) implements Slots {

    @Override
    public Instant after(Instant time) {
        for (LocalDate date = LocalDate.ofInstant(time, zone()).minusDays(2); ; date = date.plusDays(1)) {
            if (calendar.isTradingDay(date) && days.includes(calendar, date)) {
                Instant slot = Instant.ofEpochSecond(calendar.session(date).close() + 60L * minutes);
                if (slot.isAfter(time)) {
                    return slot;
                }
            }
        }
    }

    @Override
    public ZoneId zone() {
        return calendar.zone();
    }
}
