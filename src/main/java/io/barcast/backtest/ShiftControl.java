package io.barcast.backtest;

import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.support.Seeds;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * What the same signals earn with their timing destroyed: all symbols' signals are shifted together by whole days,
 * keeping their sides, sizes and persistence, and traded by the same rules.
 */
final class ShiftControl {
    private static final int MOST_SHIFTS = 199;
    /** Each run's equity is kept for at most this many equal stretches of the range. */
    private static final int MOST_STRETCHES = 256;

    private final DateRange range;
    private final int stretches;
    private final int[] shifts;
    private final List<Brackets> brackets;
    private final Account account;
    /** The sum over symbols of changes in value, by shift, ratio and stretch. Shift 0 is the real result. */
    private final double[][][] changes;

    /** By ratio and shift. They are worked out for the first summary, which follows the last symbol. */
    private final double[][] scores;

    private final int parts;

    /**
     * A shift that wraps nearly all the way round puts signals a little earlier, where they trade the very bars that they
     * were made from. That is foresight, not a control, so such a shift is turned into the delay of the same length.
     *
     * @param lookBackDays how far back the bars behind a signal reach
     */
    ShiftControl(Engine engine, int days, int lookBackDays, SplittableRandom random) {
        int foresight = Math.min(lookBackDays, days / 4);
        IntStream drawn = Arrays.stream(Seeds.permutation(Math.max(days - 1, 0), random))
                .limit(MOST_SHIFTS)
                .map(index -> index + 1)
                .map(shift -> days - shift <= foresight ? days - shift : shift);
        this.range = engine.range();
        this.parts = engine.parts();
        this.stretches = Math.min(range.days(), MOST_STRETCHES);
        this.shifts = IntStream.concat(IntStream.of(0), drawn).toArray();
        this.brackets = engine.rules().brackets();
        this.account = engine.account();
        this.changes = new double[shifts.length][brackets.size()][stretches];
        this.scores = new double[brackets.size()][0];
    }

    void add(Holds holds, Signals signals, int[] dayStarts) {
        Bars bars = holds.prices().bars();
        int[] stretchOfBar = new int[bars.size()];
        for (int day = 0; day + 1 < dayStarts.length; day++) {
            Arrays.fill(stretchOfBar, dayStarts[day], dayStarts[day + 1], stretchOf(bars.date(dayStarts[day])));
        }
        IntStream.range(0, shifts.length).parallel().forEach(run -> {
            Signals moved = signals.shifted(dayStarts, shifts[run]);
            var trades = new TradeColumns(moved);
            for (int ratio = 0; ratio < brackets.size(); ratio++) {
                brackets.get(ratio).trade(holds, moved, trades, waiting -> {});
                double[] booked = changes[run][ratio];
                account.replay(holds.prices().close(), trades, (bar, change) -> booked[stretchOfBar[bar]] += change);
            }
        });
    }

    /** In place of symbols: a whole portfolio's equity on these dates, for any shift. */
    void addPortfolio(List<LocalDate> dates, IntFunction<double[]> equityAtShift) {
        int[] stretchOfDate = dates.stream().mapToInt(this::stretchOf).toArray();
        IntStream.range(0, shifts.length).parallel().forEach(run -> {
            double[] equity = equityAtShift.apply(shifts[run]);
            for (int day = 0; day < equity.length; day++) {
                changes[run][0][stretchOfDate[day]] += parts * (equity[day] - (day == 0 ? 1 : equity[day - 1]));
            }
        });
    }

    /**
     * One ratio's result against the control. Results are standardized for each ratio, and every shifted run competes
     * with its best ratio, so trying more ratios does not make luck look like skill.
     */
    BacktestReport.Control summary(int ratio) {
        if (scores[0].length == 0) {
            Arrays.setAll(scores, this::standardized);
        }
        long asGood = IntStream.range(0, shifts.length)
                .filter(run -> Arrays.stream(scores).anyMatch(column -> column[run] >= scores[ratio][0]))
                .count();
        double[] spread = spread(shiftedEquity(ratio), stretches - 1);
        return new BacktestReport.Control(
                shifts.length - 1,
                spread[1] - 1,
                new BacktestReport.Band(spread[0] - 1, spread[2] - 1),
                (double) asGood / shifts.length);
    }

    EquityCurves.Band band(int ratio, List<LocalDate> dates) {
        List<double[]> runs = shiftedEquity(ratio);
        List<double[]> spreads = IntStream.range(0, stretches)
                .mapToObj(stretch -> spread(runs, stretch))
                .toList();
        IntFunction<double[]> line = which -> dates.stream()
                .mapToDouble(date -> spreads.get(stretchOf(date))[which])
                .toArray();
        return new EquityCurves.Band(line.apply(0), line.apply(1), line.apply(2));
    }

    private int stretchOf(LocalDate date) {
        return (int) (ChronoUnit.DAYS.between(range.from(), date) * stretches / range.days());
    }

    private double[] equity(int run, int ratio) {
        double[] equity = new double[stretches];
        double value = 1;
        for (int stretch = 0; stretch < stretches; stretch++) {
            value += changes[run][ratio][stretch] / parts;
            equity[stretch] = value;
        }
        return equity;
    }

    private List<double[]> shiftedEquity(int ratio) {
        return IntStream.range(Math.min(1, shifts.length - 1), shifts.length)
                .mapToObj(run -> equity(run, ratio))
                .toList();
    }

    /** The low end of the middle 95%, the median, and the high end. */
    private static double[] spread(List<double[]> runs, int stretch) {
        double[] values =
                runs.stream().mapToDouble(run -> run[stretch]).sorted().toArray();
        int tail = values.length / 40;
        return new double[] {values[tail], values[values.length / 2], values[values.length - 1 - tail]};
    }

    /**
     * Runs are ranked by return for their own risk. Signals that come in wild markets, as bought dips do, swing more than
     * their shifted copies, and by plain return they would reach the top too often.
     */
    private double[] standardized(int ratio) {

        double[] merits = IntStream.range(0, shifts.length)
                .mapToDouble(run -> new Returns(equity(run, ratio)).perUnitOfRisk())
                .toArray();
        double mean = Arrays.stream(merits).average().orElseThrow();
        double deviation = Math.sqrt(Returns.variance(merits));
        return Arrays.stream(merits)
                .map(x -> deviation > 1e-12 ? (x - mean) / deviation : 0)
                .toArray();
    }
}
