package io.barcast.task;

import io.barcast.backtest.BacktestReport;
import io.barcast.backtest.ExitReason;
import io.barcast.backtest.SymbolTrades;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.model.Scores;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A backtest's figures; {@link BacktestReport} explains most.
 *
 * @param conclusion the verdicts in a plain sentence
 * @param model null for a file of signals, as is {@code forecast}
 */
public record BacktestResult(
        String conclusion,
        @Nullable String model,
        Interval interval,
        DateRange range,
        @Nullable Scores forecast,
        List<BacktestReport.Row> sweep,
        int signals,
        double capital,
        double weeks,
        int blocks,
        double buyAndHold,
        List<SymbolRow> symbols,
        List<Skipped> skipped,
        boolean inSample,
        boolean generated,
        List<String> notes) {

    /** One symbol's closed trades, and the return of its own capital, in the order of the sweep. */
    public record SymbolRow(String symbol, double buyAndHold, List<Long> trades, List<Double> netReturn) {
        static SymbolRow of(Bars bars, List<SymbolTrades> byRatio) {
            return new SymbolRow(
                    bars.symbol(),
                    bars.close()[bars.size() - 1] / bars.open()[0] - 1,
                    byRatio.stream()
                            .map(ratio -> ratio.trades().stream()
                                    .filter(trade -> trade.reason() != ExitReason.OPEN)
                                    .count())
                            .toList(),
                    byRatio.stream().map(SymbolTrades::netReturn).toList());
        }
    }
}
