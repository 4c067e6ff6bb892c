package io.barcast.backtest;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an ensemble's members did. Lists of returns follow the order of the sweep.
 *
 * @param leadAlone the net returns without any vote
 */
public record EnsembleReport(List<Pair> correlations, List<Member> members, List<Double> leadAlone) {
    /** The correlation of two models' directions, where both have one; null if either never changes. */
    public record Pair(
            String first, String second, @Nullable Double correlation) {}

    /** {@code contribution} is the ensemble's net return, less that with this member left out of the vote. */
    public record Member(String model, List<Double> netReturnWithout, List<Double> contribution) {}

    public static EnsembleReport of(
            String lead, Ensemble ensemble, Screening screening, Backtest backtest, BacktestReport report) {
        List<Member> members = new ArrayList<>();
        for (String member : ensemble.members()) {
            List<Double> without = backtest.alternativeReturns(members.size());
            members.add(new Member(
                    member,
                    without,
                    IntStream.range(0, without.size())
                            .mapToObj(ratio -> report.sweep().get(ratio).netReturn() - without.get(ratio))
                            .toList()));
        }
        return new EnsembleReport(
                screening.pairs(Stream.concat(Stream.of(lead), ensemble.members().stream())
                        .toList()),
                members,
                backtest.alternativeReturns(members.size()));
    }
}
