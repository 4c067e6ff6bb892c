package io.barcast.bars;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.barcast.market.Bars;
import io.barcast.market.CorporateAction;
import io.barcast.market.Delivery;
import io.barcast.market.Factors;
import io.barcast.market.Interval;
import io.barcast.support.ConflictException;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Seeds;
import io.barcast.testing.Samples;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random runs of right and wrong loads. {@code -Druns=500} tries more of them. */
class UndoPropertyTest {
    private static final int DAYS = 160;
    private static final Loading MIXED = new Loading();
    private static final Loading CLEAN = new Loading();

    /** How a vendor sends the days up to today. */
    private enum Vendor {
        AS_TRADED,
        WITH_ADJUSTED_CLOSES,
        READJUSTED_FOR_SPLITS,
        READJUSTED_FOR_ALL
    }

    @AfterAll
    static void close() {
        MIXED.close();
        CLEAN.close();
    }

    static IntStream seeds() {
        // In these two, a dividend is followed by a split and by a reverse split.
        return IntStream.concat(IntStream.of(34, 38), IntStream.range(0, Integer.getInteger("runs", 12)))
                .distinct();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void onceTheWrongLoadsAreUndoneTheBarsAreThoseOfTheRightOnesAlone(int seed) {
        var run = new Run(seed);
        while (run.today < DAYS) {
            switch (run.random.nextInt(6)) {
                case 0, 1 -> run.mistake();
                case 2 -> run.undoOne();
                default -> run.night();
            }
        }
        run.undoAll();

        assertThat(MIXED.everything(run.symbol)).isEqualTo(CLEAN.everything(run.symbol));
        Bars adjusted = MIXED.adjusted(run.symbol);
        assertThat(adjusted.time()).isEqualTo(run.truth.time());
        for (int day = 0; day < DAYS; day++) {
            assertThat(adjusted.close()[day])
                    .as("day %d, with %s", day, run.actions)
                    .isCloseTo(run.truth.close()[day], withinPercentage(0.1));
        }
    }

    private static final class Run {
        final String symbol;
        final SplittableRandom random;
        final Vendor vendor;
        /** Adjusted for every action. */
        final Bars truth;

        final Bars traded;
        /** For each ex-date, what it multiplies earlier prices by. */
        final double[] splits = new double[DAYS];

        final double[] dividends = new double[DAYS];
        final List<CorporateAction> actions = new ArrayList<>();
        final List<Long> wrong = new ArrayList<>();
        int today;

        Run(int seed) {
            symbol = "S" + seed;
            random = Seeds.stream(seed, "loads");
            vendor = List.of(Vendor.values()).get(seed % Vendor.values().length);
            truth = Samples.daily(symbol, DAYS);
            Arrays.fill(splits, 1);
            Arrays.fill(dividends, 1);
            for (int day = random.nextInt(10, 30); day < DAYS; day += random.nextInt(16, 40)) {
                if (random.nextInt(3) == 0) {
                    splits[day] = 1 / new double[] {2, 1.5, 10, 0.25}[random.nextInt(4)];
                } else {
                    dividends[day] = 1 - random.nextDouble(0.004, 0.015);
                }
            }
            traded = Samples.rounded(
                    Samples.scaled(
                            truth,
                            day -> 1 / (after(splits, day, DAYS) * after(dividends, day, DAYS)),
                            day -> after(splits, day, DAYS)),
                    2);
            for (int day = 1; day < DAYS; day++) {
                actions.add(Loading.split(traded, day, 1 / splits[day]));
                actions.add(Loading.dividend(traded, day, (1 - dividends[day]) * traded.close()[day - 1]));
            }
            actions.removeIf(CorporateAction::isNothing);
        }

        /** Some more days, overlapping the last few or all of them, with the actions so far. */
        void night() {
            int from = random.nextInt(5) == 0 ? 0 : Math.max(0, today - random.nextInt(3, 12));
            int to = Math.min(DAYS, today + random.nextInt(1, 25));
            today = to;
            Delivery delivery = delivery(from, to);
            List<CorporateAction> known = actions.stream()
                    .filter(action -> !action.date().isAfter(traded.date(to - 1)))
                    .toList();
            Consumer<BarLoader> load = loader -> {
                loader.load(delivery);
                loader.load("actions.csv", known);
            };
            CLEAN.run(false, load);
            if (!attempt(false, load).isPresent()
                    && !(random.nextBoolean() && attempt(true, load).isPresent())) {
                undoAll();
                MIXED.run(false, load);
            }
        }

        void mistake() {
            int from = random.nextInt(DAYS - 1);
            int to = random.nextInt(from + 1, Math.min(DAYS, from + 60) + 1);
            Bars other = Samples.named(symbol, Samples.daily("OTHER", DAYS)).slice(from, to);
            Bars own = traded.slice(from, to);
            int kind = random.nextInt(8);
            if (kind == 0) {
                MIXED.market().series().stream()
                        .filter(series -> series.symbol().equals(symbol))
                        .findFirst()
                        .ifPresent(series -> wrong.add(MIXED.market()
                                .deleteBars(symbol, series.interval())
                                .id()));
                return;
            }
            attempt(random.nextInt(4) > 0, loader -> {
                        switch (kind) {
                            case 1 -> loader.load(new Delivery(other, null));
                            case 2 ->
                                loader.load(new Delivery(other, Factors.of(other.time(), i -> i < 5 ? 0.4 : 0.8)));
                            case 3 -> loader.load(new Delivery(Samples.scaled(own, i -> 100, i -> 1), null));
                            case 4 ->
                                loader.load(new Delivery(Samples.scaled(own, i -> i == 0 ? 100 : 1, i -> 1), null));
                            case 5 ->
                                loader.load(new Delivery(
                                        Samples.market(Interval.FIVE_MINUTES, 0)
                                                .bars(symbol)
                                                .slice(from, to),
                                        null));
                            case 6 ->
                                loader.load(
                                        "wrong.csv",
                                        List.of(Loading.split(traded, from, 3), Loading.dividend(traded, from, 0.9)));
                            default ->
                                loader.load(
                                        "wrong.csv",
                                        actions.stream()
                                                .map(action -> new CorporateAction(
                                                        symbol,
                                                        action.date(),
                                                        action.kind(),
                                                        from % 2 * 1.7 * action.value()))
                                                .toList());
                        }
                    })
                    .ifPresent(wrong::add);
        }

        void undoOne() {
            if (wrong.isEmpty()) {
                return;
            }
            long load = wrong.remove(random.nextInt(wrong.size()));
            String before = MIXED.everything(symbol);
            try {
                MIXED.market().undo(load, false);
            } catch (ConflictException e) {
                assertThat(MIXED.everything(symbol)).isEqualTo(before);
                MIXED.market().undo(load, true);
            }
        }

        void undoAll() {
            while (!wrong.isEmpty()) {
                undoOne();
            }
        }

        private Optional<Long> attempt(boolean replace, Consumer<BarLoader> load) {
            try {
                return Optional.of(MIXED.run(replace, load).id());
            } catch (InvalidInputException e) {
                return Optional.empty();
            }
        }

        private Delivery delivery(int from, int to) {
            Bars bars = traded.slice(from, to);
            IntToDoubleFunction split = i -> after(splits, from + i, to);
            IntToDoubleFunction all = i -> split.applyAsDouble(i) * after(dividends, from + i, to);
            IntToDoubleFunction shares = i -> 1 / split.applyAsDouble(i);
            return switch (vendor) {
                case AS_TRADED -> new Delivery(bars, null);
                case WITH_ADJUSTED_CLOSES -> new Delivery(bars, Factors.of(bars.time(), all));
                case READJUSTED_FOR_SPLITS ->
                    new Delivery(Samples.rounded(Samples.scaled(bars, split, shares), 6), null);
                case READJUSTED_FOR_ALL -> new Delivery(Samples.rounded(Samples.scaled(bars, all, shares), 6), null);
            };
        }

        /** The product of the steps after one day and before another. */
        private static double after(double[] steps, int day, int until) {
            return Arrays.stream(steps, day + 1, until).reduce(1, (one, other) -> one * other);
        }
    }
}
