package io.barcast.report;

import io.barcast.backtest.BacktestReport;
import io.barcast.backtest.Conclusion;
import io.barcast.backtest.EnsembleReport;
import io.barcast.backtest.ExitReason;
import io.barcast.report.html.Block;
import io.barcast.report.html.Card;
import io.barcast.report.html.Columns;
import io.barcast.report.html.Facts;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Prose;
import io.barcast.report.html.Words;
import io.barcast.strategy.BacktestResult;
import io.barcast.strategy.BacktestSpec;
import io.barcast.strategy.TracedTrade;
import io.barcast.support.Text;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Function;

/** A backtest's trades, and what kept other signals from becoming trades. */
public final class TradeViews {
    private TradeViews() {}

    /** Each with the version, the job and the bars that its forecast came from. */
    public static Block grid(
            List<TracedTrade> trades,
            BacktestResult result,
            Function<String, String> symbolAddress,
            Function<TracedTrade, String> tradeAddress) {
        ZoneId zone = ZoneId.of(result.zone());
        return Grid.of(trades)
                .phrase("Symbol", trade -> Phrase.link(trade.symbol(), symbolAddress.apply(trade.symbol())))
                .phrase("Side", trade -> SignalGrids.side(trade.side()))
                .phrase(
                        Words.stampHeading("Entered", result.interval(), zone),
                        trade -> Phrase.of(Words.stamp(trade.entryTime(), zone))
                                .linked(tradeAddress.apply(trade))
                                .hinted("On the signal of " + Words.stamp(trade.signalTime(), zone)))
                .text("Left", trade -> Words.stamp(trade.exitTime(), zone))
                .figure("Entry", trade -> Phrase.price(trade.entry()))
                .figure("Exit", trade -> Phrase.price(trade.exit()))
                .text("Ended at", TradeViews::ending)
                .figure(
                        "Net return",
                        trade -> Phrase.change(trade.netReturn())
                                .hinted("Before costs: " + Text.change(trade.grossReturn())))
                .phrase("Version", trade -> trade.model() == null ? Phrase.NONE : ModelView.link(trade.model()))
                .phrase(
                        "Forecast by",
                        trade -> trade.forecastJob() == null
                                ? Phrase.NONE
                                : Phrase.link("Job " + trade.forecastJob(), Addresses.job(trade.forecastJob())))
                .phrase("Data", trade -> ModelView.fingerprint(trade.data()))
                .orElse("There are no such trades.");
    }

    public static String ending(TracedTrade trade) {
        return trade.reason().equals(ExitReason.OPEN.label())
                ? "still open"
                : trade.reason() + (trade.ambiguous() ? ", ambiguous" : "");
    }

    static Card gates(BacktestResult result) {
        return Card.of(
                "Gates",
                new Facts(result.blocked().stream()
                        .map(one -> new Facts.Fact(
                                Words.capitalized(SignalGrids.gateName(one.gate())),
                                Phrase.of("blocked " + Words.count(one.signals(), "signal"))))
                        .toList()),
                Prose.note(Words.count(result.signals(), "signal")
                        + " passed every gate. A blocked one can count under several."));
    }

    /** {@code shown} is a place in the sweep. */
    static Card ensemble(EnsembleReport ensemble, BacktestReport.Row row, int shown) {
        Grid members = Grid.of(ensemble.members())
                .phrase("Member", member -> ModelView.link(member.model()))
                .figure(
                        "Net return without it",
                        member ->
                                Phrase.of(Text.change(member.netReturnWithout().get(shown))))
                .figure(
                        "What it adds",
                        member -> Phrase.change(member.contribution().get(shown)))
                .build();
        Grid pairs = Grid.of(ensemble.correlations())
                .text("Pair", pair -> pair.first() + " and " + pair.second())
                .figure(
                        "Correlation of direction",
                        pair -> pair.correlation() == null
                                ? Phrase.quiet("one never changed")
                                : Phrase.decimal(pair.correlation(), 2))
                .build();
        return Card.of(
                "Ensemble",
                Prose.of(Text.format(
                        "At %s the vote returned %s, and the lead's signals alone %s.",
                        Conclusion.ratioName(row.ratio()),
                        Text.change(row.netReturn()),
                        Text.change(ensemble.leadAlone().get(shown)))),
                Columns.of(members, pairs));
    }

    static Card versions(List<BacktestSpec.Term> terms) {
        return Card.of(
                "Versions that took turns",
                Grid.of(terms)
                        .phrase("Version", term -> ModelView.link(term.model()))
                        .text("From", term -> term.from().toString())
                        .build());
    }
}
