package io.barcast.cli;

import io.barcast.backtest.NightlySignal;
import io.barcast.report.Tables;
import io.barcast.strategy.ForecastService;
import io.barcast.strategy.LiveRecord;
import io.barcast.strategy.NightlyForecast;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Table;
import io.barcast.support.Text;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "forecasts",
        description = "List a model's nightly forecasts and what came of them, or sum up its live record.",
        footer = {
            "barcast forecasts                      # how each model has done live",
            "barcast forecasts intraday --symbol ACME --limit 20",
            "barcast forecasts intraday --record"
        })
final class ForecastsCommand extends SessionCommand {
    @Parameters(paramLabel = "NAME", arity = "0..1", description = "The model's name. Leave it out to sum up all.")
    @Nullable
    String model;

    @Option(names = "--record", description = "Print its live scores, drift and paper trading, as JSON.")
    boolean record;

    @Option(names = "--symbol", paramLabel = "S", description = "Only this symbol's.")
    @Nullable
    String symbol;

    @Option(names = "--from", paramLabel = "DATE", description = "The first date.")
    @Nullable
    LocalDate from;

    @Option(names = "--to", paramLabel = "DATE", description = "The last date.")
    @Nullable
    LocalDate to;

    @Option(names = "--limit", paramLabel = "N", description = "The most rows, newest first. Default: 500.")
    long limit = ForecastService.USUALLY_LISTED;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Option(names = "--csv", description = "Print all of its forecasts as CSV, whatever the limit.")
    boolean csv;

    @Override
    int run(Session session) throws IOException {
        ForecastService forecasts = session.forecasts();
        if (model == null) {
            InvalidInputException.require(
                    !csv && symbol == null && from == null && to == null,
                    "NAME",
                    "is required with --csv, --symbol, --from and --to");
            List<LiveRecord> all = forecasts.liveRecords();
            return Output.print(
                    json || record
                            ? Json.pretty(all)
                            : Table.of(all)
                                    .column("MODEL", live -> live.model())
                                    .column("FORECASTS", live -> Text.format("%,d", live.forecasts()))
                                    .column(
                                            "LOSS/BASELINE",
                                            live -> live.scores() == null
                                                    ? "-"
                                                    : Text.format(
                                                            "%.4f",
                                                            live.scores().relativeLoss()))
                                    .column(
                                            "DRIFT",
                                            live -> live.drift() == null ? "-" : Text.format("%+.4f", live.drift()))
                                    .column(
                                            "TRADES",
                                            live -> Text.format(
                                                    "%,d", live.paperTrading().trades()))
                                    .column(
                                            "NET",
                                            live -> Text.change(
                                                    live.paperTrading().netReturn()))
                                    .column(
                                            "LATE",
                                            live -> Text.format(
                                                    "%,d", live.late().forecasts()))
                                    .text());
        }
        if (csv) {
            return Output.print(forecasts.recordCsv(model, symbol, from, to).body());
        }
        if (record) {
            return Output.print(Json.pretty(forecasts.liveRecord(model)));
        }
        List<NightlyForecast> all = forecasts.forecasts(model, symbol, from, to, limit);
        return Output.print(json ? Json.pretty(all) : table(all));
    }

    private static String table(List<NightlyForecast> nights) {
        return Table.of(nights)
                .column("TIME", one -> one.forecast().timestamp())
                .column("SYMBOL", one -> one.forecast().symbol())
                .column("MODEL", NightlyForecast::model)
                .column("CLOSE", one -> figure(one.forecast().close()))
                .column("MOVE", one -> Text.change(one.forecast().move()))
                .column("SIGNAL", one -> Tables.signal(one.forecast()))
                .column("TARGET", one -> order(one, NightlySignal.Order::target))
                .column("STOP", one -> order(one, NightlySignal.Order::stop))
                .column("ACTUAL", one -> figure(one.actual()))
                .column("TRADE", one -> one.tradeState().label())
                .column(
                        "NET",
                        one -> one.trade() == null
                                ? "-"
                                : Text.change(one.trade().netReturn()))
                .column("MADE", one -> one.late() ? "late" : "in time")
                .text();
    }

    private static String order(NightlyForecast night, Function<NightlySignal.Order, @Nullable Double> price) {
        return Optional.ofNullable(night.forecast().bracket())
                .map(price)
                .map(night.forecast()::distanceTo)
                .map(Text::change)
                .orElse("-");
    }

    private static String figure(@Nullable Double value) {
        return value == null ? "-" : value < 1 ? Text.format("%.4f", value) : Text.format("%.2f", value);
    }
}
