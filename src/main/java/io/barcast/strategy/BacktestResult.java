package io.barcast.strategy;

import static java.util.Objects.requireNonNull;

import io.barcast.backtest.BacktestReport;
import io.barcast.backtest.EnsembleReport;
import io.barcast.backtest.ExitReason;
import io.barcast.backtest.MultipleTesting;
import io.barcast.backtest.SymbolTrades;
import io.barcast.bars.Skipped;
import io.barcast.forecast.Scores;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A backtest's figures; {@link BacktestReport} explains most.
 *
 * @param conclusion the verdicts in a plain sentence
 * @param model null for a file of signals, as is {@code forecast}
 * @param versions null unless several took turns
 * @param heldOutForecast the scores on the symbols that were held out of training, if any were
 * @param multipleTesting null without a verdict of edge or no edge, and for a backtest that was stored without it
 * @param signals those that passed the threshold and the gates
 * @param declined why the other forecasts were no signals; null for a backtest that was stored without it
 * @param reusedForecasts how many were taken from earlier jobs, and not made again
 */
@Schema(description = "A backtest's figures.")
public record BacktestResult(
        String conclusion,
        @Nullable String model,
        @Nullable List<BacktestSpec.Term> versions,
        Interval interval,
        String calendar,
        String zone,
        DateRange range,
        @Nullable Scores forecast,
        @Nullable Scores heldOutForecast,
        List<BacktestReport.Row> sweep,
        @Nullable MultipleTesting multipleTesting,
        int signals,
        @Nullable List<BacktestReport.NotTraded> declined,
        List<BacktestReport.Blocked> blocked,
        @Nullable EnsembleReport ensemble,
        double capital,
        double weeks,
        int blocks,
        double buyAndHold,
        List<SymbolRow> symbols,
        List<Skipped> skipped,
        int reusedForecasts,
        boolean inSample,
        boolean generated,
        List<String> notes) {

    /** One symbol's closed trades, and the return of its own capital (in a portfolio, of all capital), in the order of the sweep. */
    public record SymbolRow(
            String symbol,
            double buyAndHold,
            List<Long> trades,
            List<Double> netReturn,
            @Nullable Scores forecast) {
        /** In the order of {@code buyAndHold}. */
        static List<SymbolRow> of(
                Map<String, Double> buyAndHold, List<SymbolTrades> trades, Map<String, Scores> scores) {
            Map<String, List<SymbolTrades>> bySymbol =
                    trades.stream().collect(Collectors.groupingBy(SymbolTrades::symbol));
            return buyAndHold.entrySet().stream()
                    .map(held -> of(
                            held.getKey(),
                            held.getValue(),
                            requireNonNull(bySymbol.get(held.getKey())),
                            scores.get(held.getKey())))
                    .toList();
        }

        private static SymbolRow of(
                String symbol, double buyAndHold, List<SymbolTrades> byRatio, @Nullable Scores forecast) {
            return new SymbolRow(
                    symbol,
                    buyAndHold,
                    byRatio.stream()
                            .map(ratio -> ratio.trades().stream()
                                    .filter(trade -> trade.reason() != ExitReason.OPEN)
                                    .count())
                            .toList(),
                    byRatio.stream().map(SymbolTrades::netReturn).toList(),
                    forecast);
        }
    }
}
