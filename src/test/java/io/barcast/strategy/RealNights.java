package io.barcast.strategy;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.barcast.forecast.Preset;
import io.barcast.market.Bars;
import io.barcast.market.BarsBuilder;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Interval;
import io.barcast.support.Text;
import io.barcast.testing.Oracle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.zip.GZIPInputStream;

/** The comparison of {@link NightByNightTest} on real bars, for {@code bench/night-by-night}. */
public final class RealNights {
    private static final List<String> SYMBOLS = List.of("AAPL", "AMD", "AMZN", "AVGO", "COST", "CRM");

    private RealNights() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        int nights = Integer.parseInt(arguments[1]);
        boolean same = true;
        for (Preset preset : List.of(Preset.ORION, Preset.ATLAS, Preset.HELIOS)) {
            Interval interval = preset.defaults().interval();
            List<Bars> bars = new ArrayList<>();
            for (String symbol : SYMBOLS) {
                bars.add(read(folder, symbol, interval.isIntraday() ? interval : Interval.DAY));
            }
            List<String> rules = NightByNight.RULES;
            List<NightByNight.Outcome> outcomes = new NightByNight(bars, preset, nights, 1)
                    .run(rules, ExchangeCalendar.NYSE.clock(interval).barsPerSession());
            for (int i = 0; i < rules.size(); i++) {
                NightByNight.Outcome outcome = outcomes.get(i);
                boolean trades = NightByNight.Outcome.named(outcome.booked())
                        .equals(NightByNight.Outcome.named(outcome.backtested()));
                same &= trades && outcome.largestDifference() == 0;
                System.out.println(Text.format(
                        "%s, {%s}: %d nights, %d trades, %s the backtest's; prices and equity differ by at most %.1e",
                        interval.label(),
                        rules.get(i),
                        nights,
                        outcome.booked().size(),
                        trades ? "all" : "NOT",
                        outcome.largestDifference()));
            }
        }
        System.exit(same ? 0 : 1);
    }

    private static Bars read(Path folder, String symbol, Interval interval) throws IOException {
        var bars = new BarsBuilder();
        Path file = folder.resolve(interval.isIntraday() ? "5min" : "daily").resolve(symbol + ".csv.gz");
        try (var in = new GZIPInputStream(Files.newInputStream(file))) {
            for (Map<String, String> row : Oracle.parse(new String(in.readAllBytes(), UTF_8))) {
                String stamp = row.get("timestamp");
                ToDoubleFunction<String> cell = column -> Double.parseDouble(row.get(column));
                bars.add(
                        interval.isIntraday()
                                ? Instant.parse(stamp).getEpochSecond()
                                : Interval.dayStamp(LocalDate.parse(stamp)),
                        cell.applyAsDouble("open"),
                        cell.applyAsDouble("high"),
                        cell.applyAsDouble("low"),
                        cell.applyAsDouble("close"),
                        cell.applyAsDouble("volume"));
            }
        }
        return bars.build(symbol, ExchangeCalendar.NYSE.clock(interval));
    }
}
