package io.barcast.market;

import java.time.LocalDate;
import java.util.List;

/**
 * The cleaning of section 3.4 of the NOVA paper. It shapes what a model reads, and never what is stored or traded.
 *
 * @param fillDays the longest run of weekdays without a daily bar that is filled with the close before it
 */
public record Dataset(boolean dropZeroVolume, int fillDays, boolean dropHalfDays) {

    public Bars apply(Bars stored) {
        Bars bars = dropZeroVolume ? stored.filter(i -> stored.volume()[i] > 0) : stored;
        Bars filled = fillDays > 0 && bars.interval() == Interval.DAY ? fill(bars) : bars;
        if (!dropHalfDays || filled.interval() == Interval.WEEK) {
            return filled;
        }
        ExchangeCalendar.Session[] sessions = filled.sessions();
        return filled.filter(i -> !sessions[i].closesEarly());
    }

    private Bars fill(Bars bars) {
        var filled = new BarsBuilder();
        for (int i = 0; i < bars.size(); i++) {
            filled.add(bars, i);
            if (i + 1 < bars.size()) {
                List<LocalDate> missing = bars.date(i)
                        .plusDays(1)
                        .datesUntil(bars.date(i + 1))
                        .filter(bars.clock().calendar().week()::tradesOn)
                        .toList();
                double close = bars.close()[i];
                if (missing.size() <= fillDays) {
                    missing.forEach(date -> filled.add(bars.clock().startOf(date), close, close, close, close, 0));
                }
            }
        }
        return filled.build(bars.symbol(), bars.clock());
    }
}
