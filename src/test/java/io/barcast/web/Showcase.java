package io.barcast.web;

import io.barcast.forecast.Preset;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.queue.schedule.ScheduleSpec;
import io.barcast.support.Json;
import io.barcast.support.Source;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;

/** One job of every kind on generated daily bars, so that every page has something to show. */
record Showcase(long forecast, long backtest, long volatility, long sweep, long walkForward, long failed) {
    private static final String RULES =
            "rules: {threshold: 0.0001, longOnly: false, maxHold: 5, ratios: [2, 0], risk: {maxSpread: 0.11}, ensemble: {members: [member]}}";

    /** {@code nights} is the length of the live record. */
    static Showcase fill(TestApp app, int nights) {
        GeneratedMarket market = Samples.market(Interval.DAY, 0.3);
        app.run(
                "kind: ingest\ngenerated: true",
                Stream.of("A", "B", "C", "D", "E")
                        .map(market::bars)
                        .map(Samples::file)
                        .toArray(Source[]::new));
        app.train("daily", Preset.ORION, "holdOut: [E]", "");
        app.train("daily", Preset.ORION, "holdOut: [E]\nseed: 2\npromote: always", "\"dropout\": 0");
        app.train("member", Preset.NOVA, "", "");
        app.train("calm", Preset.VEGA, "", "");
        List<LocalDate> days = ExchangeCalendar.NYSE.tradingDays(Samples.range("2024-06-01", "2024-12-31"));
        long forecast = 0;
        for (LocalDate day : days.subList(days.size() - nights, days.size())) {
            forecast = app.run("kind: forecast\nmodel: daily\nasOf: " + day + "\nlive: true\n" + RULES)
                    .id();
        }
        app.apply("name: swing\nmodel: daily@2\nrules: {threshold: 0, longOnly: false, barriers: quantiles}");
        List.of("2024-12-27", "2024-12-31").forEach(day -> app.run("kind: forecast\nstrategy: swing\nasOf: " + day));
        app.pretendForecastsWereInTime();
        app.run("kind: forecast\nasOf: latest\nmodel: calm");
        app.run(
                "kind: backtest\ninterval: 1d",
                Samples.text("signals.csv", "timestamp,symbol,move\n2024-03-01,A,0.02\n"));
        String base = "base: {preset: orion, symbols: [A, B], overrides: " + Samples.tiny("\"maxSteps\": 3") + "}\n";
        app.barcast
                .schedules()
                .put(Json.read(
                        "{\"name\": \"nightly\", \"minutesAfterClose\": 90, \"jobs\": [{\"kind\": \"forecast\", \"model\": \"nobody\"}]}",
                        ScheduleSpec.class));
        return new Showcase(
                forecast,
                app.run("kind: backtest\nmodel: daily\n" + RULES).id(),
                app.run("kind: backtest\nmodel: calm").id(),
                app.run(
                                "kind: sweep\n" + base
                                        + "variants: [{name: '<b>bold</b>'}, {name: shallow, overrides: {layers: 1}}]\nbacktest: {}")
                        .id(),
                app.run("kind: walk-forward\n" + base + "folds: 2").id(),
                app.finish(app.barcast.schedules().runNow("nightly").lastJob()).id());
    }
}
