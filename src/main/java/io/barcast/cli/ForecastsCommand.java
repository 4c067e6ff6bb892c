package io.barcast.cli;

import io.barcast.backtest.Gate;
import io.barcast.backtest.NightlySignal;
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

    @Override
    int run(Session session) throws IOException {
        ForecastService models = session.forecasts();
        if (model == null) {
            InvalidInputException.require(
                    symbol == null && from == null && to == null, "NAME", "is required with --symbol, --from and --to");
            List<LiveRecord> all = models.liveRecords();
            return Output.print(
                    json || record
                            ? Json.pretty(all)
                            : Table.of(
                                            all,
                                            ForecastsCommand::summary,
                                            "MODEL",
                                            "FORECASTS",
                                            "LOSS/BASELINE",
                                            "DRIFT",
                                            "TRADES",
                                            "NET")
                                    .text());
        }
        if (record) {
            return Output.print(Json.pretty(models.liveRecord(model)));
        }
        List<NightlyForecast> all = models.forecasts(model, symbol, from, to, limit);
        return Output.print(
                json
                        ? Json.pretty(all)
                        : Table.of(
                                        all,
                                        ForecastsCommand::row,
                                        "TIME",
                                        "SYMBOL",
                                        "MODEL",
                                        "CLOSE",
                                        "MOVE",
                                        "SIGNAL",
                                        "TARGET",
                                        "STOP",
                                        "ACTUAL",
                                        "TRADE",
                                        "NET")
                                .text());
    }

    private static List<String> summary(LiveRecord live) {
        return List.of(
                live.model(),
                Text.format("%,d", live.forecasts()),
                live.scores() == null ? "-" : Text.format("%.4f", live.scores().relativeLoss()),
                live.drift() == null ? "-" : Text.format("%+.4f", live.drift()),
                Text.format("%,d", live.paperTrading().trades()),
                Text.change(live.paperTrading().netReturn()));
    }

    private static List<String> row(NightlyForecast one) {
        NightlySignal signal = one.forecast();
        NightlySignal.Order order = signal.bracket();
        return List.of(
                signal.timestamp(),
                signal.symbol(),
                one.model(),
                figure(signal.close()),
                Text.change(signal.move()),
                signal.blockedBy().isEmpty()
                        ? signal.signal().label()
                        : "blocked by "
                                + Text.some(signal.blockedBy().stream()
                                        .map(Gate::label)
                                        .toList()),
                figure(order == null ? null : order.target()),
                figure(order == null ? null : order.stop()),
                figure(one.actual()),
                one.tradeState().label(),
                one.trade() == null ? "-" : Text.change(one.trade().netReturn()));
    }

    private static String figure(@Nullable Double value) {
        return value == null ? "-" : value < 1 ? Text.format("%.4f", value) : Text.format("%.2f", value);
    }
}
