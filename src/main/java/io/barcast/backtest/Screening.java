package io.barcast.backtest;

import io.barcast.market.Bars;
import io.barcast.support.Correlation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Passes a backtest's calls through its gates, and keeps count of what each gate and each member's vote did. */
public final class Screening {
    /**
     * One symbol's signals.
     *
     * @param judged every prediction on the bars, as {@link Gates#judge} would leave it
     * @param alternatives what would have passed without each member's vote in turn, and then without any vote
     */
    public record Screened(List<Prediction> judged, Signals signals, List<Signals> alternatives) {}

    private final Gates gates;
    private final int members;
    private final Map<Gate, Integer> blocked = new EnumMap<>(Gate.class);
    private final Map<NoSignal, Integer> declined = new EnumMap<>(NoSignal.class);
    /** Of the directions of voters i and j, for j below i. The lead is voter 0. */
    private final Correlation[][] correlations;

    public Screening(Gates gates, int members) {
        this.gates = gates;
        this.members = members;
        correlations = new Correlation[members + 1][];
        Arrays.setAll(
                correlations, i -> Stream.generate(Correlation::new).limit(i).toArray(Correlation[]::new));
    }

    /** Calls are in time order. Those on bars that are not among these are passed over. */
    public Screened apply(Bars bars, List<Prediction> calls, Advice advice) {
        List<Prediction> judged = new ArrayList<>();
        List<List<Prediction>> alternatives = Stream.<List<Prediction>>generate(ArrayList::new)
                .limit(members == 0 ? 0 : members + 1)
                .toList();
        for (Prediction call : calls) {
            if (bars.indexOf(call.time()) < 0) {
                continue;
            }
            if (call.declined() != null) {
                judged.add(call);
                declined.merge(call.declined(), 1, Integer::sum);
                if (members == 0) {
                    continue;
                }
            }
            long moment = bars.clock().closes(call.time());
            int[] directions = advice.directions(moment);
            correlate((int) Math.signum(call.move()), directions);
            if (!call.signals()) {
                continue;
            }
            Set<Gate> blocking = gates.blocking(call, moment, advice);
            blocking.forEach(gate -> blocked.merge(gate, 1, Integer::sum));
            if (blocking.isEmpty()) {
                judged.add(call);
            } else {
                judged.add(call.declinedFor(NoSignal.GATE));
                declined.merge(NoSignal.GATE, 1, Integer::sum);
            }
            blocking.remove(Gate.ENSEMBLE);
            for (int leftOut = 0; leftOut < alternatives.size() && blocking.isEmpty(); leftOut++) {
                if (leftOut == members || gates.carried(call, directions, leftOut)) {
                    alternatives.get(leftOut).add(call);
                }
            }
        }
        return new Screened(
                judged,
                Signals.of(bars, judged, gates.rules()),
                alternatives.stream()
                        .map(some -> Signals.of(bars, some, gates.rules()))
                        .toList());
    }

    /** How many signals each gate blocked. One signal can count under several. */
    public List<BacktestReport.Blocked> blocked() {
        return blocked.entrySet().stream()
                .map(entry -> new BacktestReport.Blocked(entry.getKey(), entry.getValue()))
                .toList();
    }

    /** How many predictions were no signal, for each reason. */
    public List<BacktestReport.NotTraded> declined() {
        return declined.entrySet().stream()
                .map(entry -> new BacktestReport.NotTraded(entry.getKey(), entry.getValue()))
                .toList();
    }

    /** {@code voters} names the lead, and then the members. */
    List<EnsembleReport.Pair> pairs(List<String> voters) {
        List<EnsembleReport.Pair> pairs = new ArrayList<>();
        for (int i = 1; i <= members; i++) {
            for (int j = 0; j < i; j++) {
                pairs.add(new EnsembleReport.Pair(voters.get(j), voters.get(i), correlations[i][j].value()));
            }
        }
        return pairs;
    }

    private void correlate(int lead, int[] directions) {
        for (int i = 1; i <= members; i++) {
            for (int j = 0; j < i; j++) {
                int other = j == 0 ? lead : directions[j - 1];
                if (other != 0 && directions[i - 1] != 0) {
                    correlations[i][j].add(other, directions[i - 1]);
                }
            }
        }
    }
}
