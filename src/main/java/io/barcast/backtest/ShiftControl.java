package io.barcast.backtest;

import io.barcast.market.Bars;
import io.barcast.support.Seeds;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * What the same signals earn with their timing destroyed: all symbols' signals are shifted together by whole days,
 * keeping their sides, sizes and persistence, and traded by the same rules.
 */
final class ShiftControl {
    private static final int MOST_SHIFTS = 199;

    private final int[] shifts;
    private final List<Brackets> brackets;
    private final Account account;
    /** The sum over symbols of final values, by shift and ratio. Row 0 is the real, unshifted result. */
    private final double[][] totals;

    private int symbols;

    /**
     * A shift that wraps nearly all the way round puts signals a little earlier, where they trade the very bars that they
     * were made from. That is foresight, not a control, so such a shift is turned into the delay of the same length.
     *
     * @param lookBackDays how far back the bars behind a signal reach
     */
    ShiftControl(int days, int lookBackDays, List<Brackets> brackets, Account account, SplittableRandom random) {
        int foresight = Math.min(lookBackDays, days / 4);
        IntStream drawn = Arrays.stream(Seeds.permutation(Math.max(days - 1, 0), random))
                .limit(MOST_SHIFTS)
                .map(index -> index + 1)
                .map(shift -> days - shift <= foresight ? days - shift : shift);
        this.shifts = IntStream.concat(IntStream.of(0), drawn).toArray();
        this.brackets = brackets;
        this.account = account;
        this.totals = new double[shifts.length][brackets.size()];
    }

    void add(Bars bars, int[] dayStarts, Signals signals) {
        IntStream.range(0, shifts.length).parallel().forEach(run -> {
            Signals moved = signals.shifted(dayStarts, shifts[run]);
            for (int ratio = 0; ratio < brackets.size(); ratio++) {
                totals[run][ratio] +=
                        account.finalValue(bars, brackets.get(ratio).trades(bars, moved));
            }
        });
        symbols++;
    }

    /**
     * One ratio's result against the control. Results are standardized for each ratio, and every shifted run competes
     * with its best ratio, so trying more ratios does not make luck look like skill.
     */
    BacktestReport.Control summary(int ratio) {
        double[][] scores = new double[brackets.size()][];
        Arrays.setAll(scores, this::standardized);
        long asGood = IntStream.range(0, shifts.length)
                .filter(run -> Arrays.stream(scores).anyMatch(column -> column[run] >= scores[ratio][0]))
                .count();
        double[] returns = IntStream.range(Math.min(1, shifts.length - 1), shifts.length)
                .mapToDouble(run -> totals[run][ratio] / symbols - 1)
                .sorted()
                .toArray();
        int tail = returns.length / 40;
        return new BacktestReport.Control(
                shifts.length - 1,
                returns[returns.length / 2],
                new BacktestReport.Band(returns[tail], returns[returns.length - 1 - tail]),
                (double) asGood / shifts.length);
    }

    private double[] standardized(int ratio) {
        double[] logs = Arrays.stream(totals)
                .mapToDouble(run -> Math.log(Math.max(run[ratio], Double.MIN_NORMAL)))
                .toArray();
        double mean = Arrays.stream(logs).average().orElseThrow();
        double deviation =
                Math.sqrt(Arrays.stream(logs).map(x -> (x - mean) * (x - mean)).sum() / logs.length);
        return Arrays.stream(logs)
                .map(x -> deviation > 1e-12 ? (x - mean) / deviation : 0)
                .toArray();
    }
}
