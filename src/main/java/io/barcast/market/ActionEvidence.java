package io.barcast.market;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Reads from the bars around each split and dividend whether it is still to be applied to them, and where. */
public final class ActionEvidence {
    /** How far from its date a split's jump is looked for. */
    public static final int NEAR_DAYS = 7;
    /** How many bars, or for a split sessions, on each side of an ex-date are read. */
    public static final int NEAR_BARS = 5;

    /** No night's move is taken for a split this large written upside down. */
    private static final double UNMISTAKABLE_SPLIT = Math.log(1.9);
    /** As a log ratio: how far the night's own move may take a jump from its split, away from the split's date. */
    private static final double CLOSE_FIT = 0.12;

    /** An action, with the loaded bars on either side of its date. */
    public record Crossing(RecordedAction recorded, Bars near) {}

    private final Factors factors;
    private final Spans allowedFor;

    // Actions are judged from the newest back, and these say what the later ones have shown.
    /** The splits that were not applied. */
    private final List<Double> splitsAllowedFor = new ArrayList<>();
    /** The product of the splits by which the loaded prices do not jump on their dates. */
    private double splitsWithoutJump = 1;

    private boolean ticksShowDividends;
    private @Nullable ActionEffect laterSplit;
    private boolean laterSplitIsChecked;

    private ActionEvidence(Factors factors, Spans allowedFor) {
        this.factors = factors;
        this.allowedFor = allowedFor;
    }

    /**
     * Each action's effect, newest first.
     *
     * @param crossings a symbol's actions from some date on, oldest first
     */
    public static List<ActionEffect> effects(List<Crossing> crossings, Factors factors, Spans allowedFor) {
        var evidence = new ActionEvidence(factors, allowedFor);
        List<ActionEffect> effects = new ArrayList<>();
        for (int i = crossings.size() - 1; i >= 0; i--) {
            effects.add(
                    evidence.judge(crossings.get(i).recorded(), crossings.get(i).near()));
        }
        return effects;
    }

    /** The first bar within some days of a split's date that opens with a jump by that split, and by little else. */
    static OptionalInt jumpNear(CorporateAction split, int days, Bars bars, Factors factors) {
        double size = Math.log(split.value());
        return Arrays.stream(bars.dayStarts())
                .filter(at -> at > 0 && at < bars.size())
                .filter(at ->
                        Math.abs(Math.log(jump(bars, at, factors)) - size) < Math.min(CLOSE_FIT, Math.abs(size) / 4))
                .filter(at -> daysBetween(bars.date(at), split.date()) <= days
                        || daysBetween(bars.clock().lastDateOf(bars.time()[at]), split.date()) <= days)
                .findFirst();
    }

    private ActionEffect judge(RecordedAction recorded, Bars near) {
        CorporateAction action = recorded.action();
        boolean split = action.kind() == CorporateAction.Kind.SPLIT;
        long stamp = near.clock().stampOf(action.date());
        int at = near.countBefore(stamp);
        boolean inside = at > 0 && at < near.size();
        if (split
                && recorded.checked()
                && Factors.isSplit(action.value())
                && (!inside || splitShown(jump(near, at, factors), action.value()) == 1)) {
            at = jumpNear(action, NEAR_DAYS, near, factors).orElse(at);
        }
        if (at == 0 || at == near.size()) {
            return new ActionEffect(
                    action, ActionEffect.Outcome.OUTSIDE, stamp, 1, Double.NaN, splitInWeek(recorded, near, at, 1));
        }
        return split ? split(recorded, near, at) : dividend(recorded, near, at);
    }

    private ActionEffect split(RecordedAction recorded, Bars near, int at) {
        CorporateAction action = recorded.action();
        long time = near.time()[at];
        double jump = jump(near, at, factors);
        double ratio = recorded.checked() && !Factors.isSplit(action.value())
                ? smallSplit(action.value(), near, at)
                : splitShown(jump, action.value());
        if (laterSplit != null
                && (recorded.checked() || laterSplitIsChecked)
                && daysBetween(action.date(), laterSplit.action().date()) <= 2 * NEAR_DAYS
                && (ratio == 1
                        ? action.value() == laterSplit.action().value()
                        : time == laterSplit.time() && laterSplit.ratio() != 1)) {
            return ActionEffect.none(action, ActionEffect.Outcome.REPEATED, time, jump);
        }
        if (ratio == 1) {
            splitsAllowedFor.add(action.value());
        }
        splitsWithoutJump *= splitShown(jump(near, at, Factors.NONE), action.value()) == 1 ? action.value() : 1;
        ActionEffect.Outcome unapplied =
                allowedFor.holds(time) ? ActionEffect.Outcome.ALLOWED_FOR : ActionEffect.Outcome.IN_PRICES;
        laterSplitIsChecked = recorded.checked();
        laterSplit = new ActionEffect(
                action,
                ratio == 1 ? unapplied : ActionEffect.Outcome.APPLIED,
                time,
                ratio,
                jump,
                splitInWeek(recorded, near, at, ratio));
        return laterSplit;
    }

    /** An ordinary night's move can hide half of a small split, so it is applied unless something speaks against it. */
    private double smallSplit(double split, Bars near, int at) {
        boolean inPrices = allowedFor.holds(near.time()[at])
                || splitsAllowedFor.stream().anyMatch(Factors::isSplit)
                || isScaledBy(tickChange(near, at), 1 / split)
                || Math.log(jump(near, at, factors)) / Math.log(split) < 0.25;
        return inPrices ? 1 : split;
    }

    /** A week that opens before a split and closes after it shows a large split itself. */
    private static double splitInWeek(RecordedAction recorded, Bars near, int at, double applied) {
        CorporateAction action = recorded.action();
        if (!recorded.checked()
                || action.kind() != CorporateAction.Kind.SPLIT
                || near.interval() != Interval.WEEK
                || at == near.size()) {
            return 1;
        }
        if (Factors.isSplit(action.value())) {
            return near.date(at).isAfter(action.date().plusDays(NEAR_DAYS))
                    ? 1
                    : splitShown(near.open()[at] / near.close()[at], action.value());
        }
        return near.clock().calendar().onOrAfter(near.date(at)).isBefore(action.date()) ? applied : 1;
    }

    private ActionEffect dividend(RecordedAction recorded, Bars near, int at) {
        CorporateAction action = recorded.action();
        long time = near.time()[at];
        double jump = jump(near, at, factors);
        if (allowedFor.holds(time)) {
            return ActionEffect.none(action, ActionEffect.Outcome.ALLOWED_FOR, time, jump);
        }
        // A dividend is given for a share of its own day, and the prices may be for the shares of a later split.
        double share = action.value()
                / (recorded.checked() ? splitsInPrices(near.time()[at - 1]) : splitsWithoutJump)
                / near.close()[at - 1];
        if (recorded.checked()) {
            double change = tickChange(near, at);
            // Where the ticks cannot be found, the vendor is taken to have done as it did for the next dividend.
            ticksShowDividends =
                    Double.isNaN(change) ? ticksShowDividends : change < 1 - 1e-5 && !Factors.isSplit(change);
            if (ticksShowDividends && share < 1) {
                return ActionEffect.none(action, ActionEffect.Outcome.IN_PRICES, time, jump);
            }
        }
        return share >= 1
                ? ActionEffect.none(action, ActionEffect.Outcome.IMPOSSIBLE, time, jump)
                : new ActionEffect(action, ActionEffect.Outcome.APPLIED, time, 1 - share, jump, 1);
    }

    /** Of the later splits that are not applied, those that a bar's own prices allow for, and not its factor. */
    private double splitsInPrices(long time) {
        if (splitsAllowedFor.isEmpty()) {
            return 1;
        }
        double inPrices = splitsAllowedFor.stream().reduce(1.0, (one, other) -> one * other);
        for (long stamp : factors.steps().tailMap(time, false).keySet()) {
            double step = factors.step(stamp - 1, stamp);
            // A step stands for one of the splits, or for several that fell between two loads.
            boolean recorded = splitShown(inPrices, step) == step
                    || splitsAllowedFor.stream().anyMatch(split -> Overlap.isWithin(step / split, Overlap.CORRECTION));
            inPrices /= Factors.isSplit(step) && recorded ? step : 1;
        }
        return inPrices;
    }

    private double tickChange(Bars near, int at) {
        long before = near.time()[at - 1];
        return Ticks.scaleChange(near, at, splitsInPrices(before)) / factors.step(before, near.time()[at]);
    }

    private static boolean isScaledBy(double change, double expected) {
        return Overlap.isWithin(change / expected, 1e-4);
    }

    /** The week that holds an ex-date opens before it, so only its close is sure to be after it. */
    private static double jump(Bars bars, int at, Factors factors) {
        double after = bars.interval() == Interval.WEEK ? bars.close()[at] : bars.open()[at];
        return bars.close()[at - 1] / after / factors.step(bars.time()[at - 1], bars.time()[at]);
    }

    /** A split counts only if the prices still jump by it, so one that the vendor has applied is not applied twice. */
    private static double splitShown(double jump, double split) {
        double size = Math.log(split);
        double share = Math.log(jump) / size;
        if (share < -0.75 && Math.abs(size) > UNMISTAKABLE_SPLIT) {
            return 1 / split;
        }
        return share > 0.5 ? split : 1;
    }

    private static long daysBetween(LocalDate one, LocalDate other) {
        return Math.abs(one.toEpochDay() - other.toEpochDay());
    }
}
