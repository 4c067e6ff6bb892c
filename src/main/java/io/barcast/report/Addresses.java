package io.barcast.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.support.Labelled;
import java.net.URLEncoder;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Where things are in the dashboard. */
public final class Addresses {
    private Addresses() {}

    public static String job(long id) {
        return "/jobs/" + id;
    }

    public static String backtest(long job) {
        return "/backtests/" + job;
    }

    public static String trades(long job) {
        return backtest(job) + "/trades";
    }

    public static String forecast(long job) {
        return "/forecasts/" + job;
    }

    public static String strategy(String name) {
        return "/strategies/" + name;
    }

    public static String liveRecordCsv(String name) {
        return "/forecasts/record/" + name;
    }

    /** Of a model's name, or of one version as {@code name@version}. */
    public static String model(String model) {
        return "/models/" + model.replace('@', '/');
    }

    public static String load(long id) {
        return "/data/loads/" + id;
    }

    /** A symbol's page. Without dates it shows the latest bars. */
    public static String bars(String symbol, @Nullable Interval interval, @Nullable DateRange dates) {
        return with(
                "/data/bars",
                "symbol",
                symbol,
                "interval",
                interval,
                "from",
                dates == null ? null : dates.from(),
                "to",
                dates == null ? null : dates.to());
    }

    public static String export(long job, Export what) {
        return job(job) + "/export/" + what.label();
    }

    /** The path with a query of these names and values, less the pairs whose value is null. */
    public static String with(String path, @Nullable Object... pairs) {
        var query = new StringJoiner("&", "?", "").setEmptyValue("");
        for (int i = 0; i < pairs.length; i += 2) {
            Object value = pairs[i + 1];
            if (value != null) {
                query.add(pairs[i] + "="
                        + URLEncoder.encode(
                                value instanceof Labelled choice ? choice.label() : value.toString(), UTF_8));
            }
        }
        return path + query;
    }

    /** {@code position} is the trade's place among all of its backtest's. */
    public static String trade(long job, int position) {
        return trades(job) + "/" + position;
    }
}
