package io.barcast.cli;

import io.barcast.market.Interval;
import io.barcast.report.BarExports;
import io.barcast.report.Table;
import io.barcast.store.BarStore;
import io.barcast.support.Text;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "bars", description = "Print a symbol's stored bars as CSV, or list what is stored.")
final class BarsCommand extends SessionCommand {
    @Parameters(paramLabel = "SYMBOL", arity = "0..1", description = "Leave it out to list all symbols.")
    @Nullable
    String symbol;

    @Option(names = "--interval", paramLabel = "I", description = "1m, 5m, 1d or 1w; needed if several are stored.")
    @Nullable
    Interval interval;

    @Option(names = "--from", paramLabel = "DATE", description = "The first date.")
    @Nullable
    LocalDate from;

    @Option(names = "--to", paramLabel = "DATE", description = "The last date.")
    @Nullable
    LocalDate to;

    @Override
    int run(Session session) throws IOException {
        BarStore store = session.local().stores().bars();
        if (symbol != null) {
            return Output.print(
                    new BarExports(store).bars(symbol, interval, from, to).body());
        }
        return Output.print(Table.of(
                        interval == null
                                ? store.all()
                                : List.copyOf(store.at(interval).values()),
                        series -> List.of(
                                series.symbol(),
                                series.interval().label(),
                                series.from().toString(),
                                series.to().toString(),
                                Text.format("%,d", series.bars()),
                                series.generated() ? "generated" : "loaded"),
                        "SYMBOL",
                        "INTERVAL",
                        "FROM",
                        "TO",
                        "BARS",
                        "ORIGIN")
                .text());
    }
}
