package io.barcast.cli;

import io.barcast.backtest.Gate;
import io.barcast.backtest.NightlySignal;
import io.barcast.report.Table;
import io.barcast.store.NightlyForecast;
import io.barcast.store.NightlyStore;
import io.barcast.store.Stores;
import io.barcast.support.Json;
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
        description = "List a model's nightly forecasts and what came of them, or sum up its live record.")
final class ForecastsCommand extends SessionCommand {
    @Parameters(paramLabel = "NAME", description = "The model's name.")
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
    long limit = NightlyStore.USUALLY_LISTED;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    int run(Session session) throws IOException {
        Stores stores = session.local().stores();
        if (record) {
            return Output.print(Json.pretty(stores.live().of(model)));
        }
        List<NightlyForecast> all =
                stores.nightly().list(stores.models().get(model).ref().name(), symbol, from, to, limit);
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
