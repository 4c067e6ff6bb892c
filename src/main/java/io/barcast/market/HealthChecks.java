package io.barcast.market;

import io.barcast.support.Text;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Finds what is wrong with a series. The checks are local, so a load has only to repeat them around what it changes. */
public final class HealthChecks {
    /** What is found at a bar depends on no bar that is further from it than this. */
    public static final int REACH = 3;

    /** A thinly traded stock has no bar in many minutes, and some exchanges break for lunch. */
    private static final long LEAST_GAP_SECONDS = 2 * 3600;

    /** As a log ratio: an action this large must show in the prices, whatever the night's news. */
    private static final double TELLING_ACTION = 0.26;

    private HealthChecks() {}

    /**
     * What the bars show by themselves, before any split or dividend is held against them.
     *
     * @param loaded an unbroken run of a series' bars
     */
    public static List<Finding> of(Bars loaded, Factors factors) {
        List<Finding> found = new ArrayList<>(PriceChecks.of(loaded, factors));
        Interval interval = loaded.interval();
        for (Gaps.Run gap : Gaps.in(loaded)) {
            if ((long) gap.bars() * interval.seconds() >= LEAST_GAP_SECONDS) {
                String text = gap.bars() == 1
                        ? "the bar is missing"
                        : Text.format("%,d bars are missing, up to %s", gap.bars(), interval.format(gap.last()));
                found.add(new Finding(FindingKind.GAP, gap.first(), 1, text));
            }
        }
        ExchangeCalendar calendar = loaded.clock().calendar();
        for (int i = 0; i < loaded.size() && interval != Interval.WEEK; ) {
            LocalDate date = loaded.date(i);
            if (!calendar.isTradingDay(date)) {
                String text = "the calendar " + calendar.name() + " has no session on that date";
                found.add(new Finding(FindingKind.OFF_CALENDAR, loaded.time()[i], 1, text));
            }
            i = interval.isIntraday() ? loaded.countBefore(loaded.clock().endOf(date)) : i + 1;
        }
        return found;
    }

    /** The splits and dividends that the prices do not show. Of several at one bar, the first is kept. */
    public static List<Finding> unmatched(List<ActionEffect> effects) {
        Map<Long, Finding> found = new TreeMap<>();
        for (ActionEffect effect : effects) {
            CorporateAction action = effect.action();
            String name =
                    "the " + action.kind().label() + " of " + Text.number(action.value()) + " on " + action.date();
            mismatch(effect)
                    .ifPresent(reason -> found.putIfAbsent(
                            effect.time(),
                            new Finding(FindingKind.UNMATCHED_ACTION, effect.time(), 1, name + " " + reason)));
        }
        return List.copyOf(found.values());
    }

    /** The stamps of the bars whose jumps an action accounts for. */
    public static long[] explained(List<ActionEffect> effects) {
        return effects.stream()
                .filter(effect -> isTelling(effect.price()))
                .mapToLong(ActionEffect::time)
                .toArray();
    }

    /** The bars without those that are bad, and with each bad high or low drawn in to its bar's open or close. */
    public static Bars withoutBad(Bars loaded, List<Finding> findings) {
        if (findings.isEmpty()) {
            return loaded;
        }
        double[] high = loaded.high().clone();
        double[] low = loaded.low().clone();
        var skipped = new BitSet();
        for (Finding finding : findings) {
            int i = loaded.indexOf(finding.time());
            if (i < 0 || !finding.kind().isSkipped()) {
                continue;
            }
            if (finding.kind() == FindingKind.BAD_BAR) {
                skipped.set(i);
            } else if (finding.factor() > 1) {
                high[i] = Math.max(loaded.open()[i], loaded.close()[i]);
            } else {
                low[i] = Math.min(loaded.open()[i], loaded.close()[i]);
            }
        }
        return new Bars(
                        loaded.symbol(),
                        loaded.clock(),
                        loaded.time(),
                        loaded.open(),
                        high,
                        low,
                        loaded.close(),
                        loaded.volume())
                .filter(i -> !skipped.get(i));
    }

    private static Optional<String> mismatch(ActionEffect effect) {
        return Optional.ofNullable(
                switch (effect.outcome()) {
                    case IMPOSSIBLE -> "is no smaller than the price, and is not applied";
                    case IN_PRICES -> effect.isSplit() ? "matches no jump, and is not applied" : null;
                    case APPLIED ->
                        isTelling(effect.price()) && isTelling(effect.jump() * effect.price())
                                ? "is applied, and leaves a jump of "
                                        + Text.change(1 / (effect.jump() * effect.price()) - 1)
                                : null;
                    case ALLOWED_FOR, OUTSIDE, REPEATED -> null;
                });
    }

    private static boolean isTelling(double factor) {
        return Math.abs(Math.log(factor)) > TELLING_ACTION;
    }
}
