package io.barcast.cli;

import io.barcast.bars.BarExports;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.support.Source;
import io.barcast.support.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** The demo's generated bars, as the files that a user would bring. */
final class DemoMarket {
    private static final int SYMBOLS = 16;
    private static final GeneratedMarket MARKET = new GeneratedMarket(
            2026,
            ExchangeCalendar.NYSE.clock(Interval.DAY),
            new DateRange(LocalDate.of(2010, 1, 1), LocalDate.of(2025, 12, 31)),
            0.25);

    private DemoMarket() {}

    static List<Source> files() throws IOException {
        List<Source> files = new ArrayList<>();
        for (int i = 1; i <= SYMBOLS; i++) {
            files.add(file(MARKET.bars(Text.format("DEMO%02d", i))));
        }
        return files;
    }

    static Source file(Bars bars) throws IOException {
        var csv = new ByteArrayOutputStream();
        BarExports.of(bars).body().writeTo(csv);
        return Source.of(bars.symbol() + ".csv", csv.toByteArray());
    }
}
