package io.barcast.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.app.JobCatalog;
import io.barcast.bars.BarExports;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Overrides;
import io.barcast.forecast.Preset;
import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.BarsBuilder;
import io.barcast.market.DateRange;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.queue.JobRequest;
import io.barcast.support.Download;
import io.barcast.support.Json;
import io.barcast.support.Source;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;

/** Generated bars and small models. */
public final class Samples {
    public static final BarClock DAILY = ExchangeCalendar.NYSE.clock(Interval.DAY);
    public static final String TINY = """
            {"context": 20, "patch": 5, "width": 16, "layers": 2, "heads": 2, "headWidth": 16, "batch": 32,
             "learningRate": 0.003, "maxSteps": 30, "validationWindows": 300, "minBars": 0}""";

    private Samples() {}

    public static DateRange range(String from, String to) {
        return new DateRange(LocalDate.parse(from), LocalDate.parse(to));
    }

    /** Six years of daily bars, or four months of five-minute ones. */
    public static GeneratedMarket market(Interval interval, double pattern) {
        return new GeneratedMarket(
                7,
                ExchangeCalendar.NYSE.clock(interval),
                range(interval.isIntraday() ? "2024-09-03" : "2019-01-02", "2024-12-31"),
                pattern);
    }

    /** {@link #TINY} with some more JSON members. */
    public static String tiny(String members) {
        return Json.read(TINY, ObjectNode.class)
                .setAll(Json.read("{" + members.replace('\'', '"') + "}", ObjectNode.class))
                .toString();
    }

    public static Hyperparameters tiny(Preset preset) {
        return override(preset.defaults(), TINY);
    }

    public static Hyperparameters override(Hyperparameters settings, String json) {
        return settings.with(Json.read(json, Overrides.class));
    }

    /** Daily bars from 2024-01-01 on, each given as open, high, low and close. */
    public static Bars daily(double... prices) {
        var bars = new BarsBuilder();
        for (int i = 0; i < prices.length; i += 4) {
            long time = DAILY.startOf(LocalDate.of(2024, 1, 1).plusDays(i / 4));
            bars.add(time, prices[i], prices[i + 1], prices[i + 2], prices[i + 3], 1000);
        }
        return bars.build("TEST", DAILY);
    }

    /** The bars with prices and volumes multiplied by factors that depend on the bar's index. */
    public static Bars scaled(Bars bars, IntToDoubleFunction price, IntToDoubleFunction volume) {
        var changed = new BarsBuilder();
        for (int i = 0; i < bars.size(); i++) {
            double factor = price.applyAsDouble(i);
            changed.add(
                    bars.time()[i],
                    factor * bars.open()[i],
                    factor * bars.high()[i],
                    factor * bars.low()[i],
                    factor * bars.close()[i],
                    volume.applyAsDouble(i) * bars.volume()[i]);
        }
        return changed.build(bars.symbol(), bars.clock());
    }

    /** Generated daily bars from 2019-01-02 on. */
    public static Bars daily(String symbol, int size) {
        return market(Interval.DAY, 0).bars(symbol).slice(0, size);
    }

    public static Bars named(String symbol, Bars bars) {
        return new Bars(
                symbol, bars.clock(), bars.time(), bars.open(), bars.high(), bars.low(), bars.close(), bars.volume());
    }

    public static Bars rounded(Bars bars, int decimals) {
        double unit = Math.pow(10, decimals);
        UnaryOperator<double[]> round = prices -> Arrays.stream(prices)
                .map(price -> Math.rint(price * unit) / unit)
                .toArray();
        return new Bars(
                bars.symbol(),
                bars.clock(),
                bars.time(),
                round.apply(bars.open()),
                round.apply(bars.high()),
                round.apply(bars.low()),
                round.apply(bars.close()),
                bars.volume());
    }

    public static Source file(Bars bars) {
        return text(bars.symbol() + ".csv", text(BarExports.of(bars)));
    }

    public static Source text(String name, String content) {
        return Source.of(name, content.getBytes(UTF_8));
    }

    public static String text(Download download) {
        var out = new ByteArrayOutputStream();
        try {
            download.body().writeTo(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString(UTF_8);
    }

    public static JobRequest spec(String text) {
        try {
            return JobCatalog.TYPES.read(new ByteArrayInputStream(text.getBytes(UTF_8)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
