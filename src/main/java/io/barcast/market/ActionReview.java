package io.barcast.market;

import io.barcast.support.Text;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Says what is wrong with newly loaded splits and dividends, or worth knowing about them, in the light of one series.
 *
 * @param adjusted reads the series' adjusted bars in some dates
 */
public record ActionReview(BarClock clock, List<ActionEffect> effects, Function<DateRange, Bars> adjusted) {
    /** A date that is mistyped, or is that of the announcement, lies within about a year of the right one. */
    private static final int MISDATED_DAYS = 400;
    /** Smaller jumps are too common as news to be taken for a misdated split. */
    private static final double LEAST_TELLING_SPLIT = Math.log(1.4);
    /** As a log ratio: the most that a stock is taken to move by itself on the night of a split. */
    private static final double LARGEST_OWN_MOVE = 0.26;

    private static final double USUAL_NIGHT_MOVE = 0.01;
    /** The log of the odds, about 1,000 to 1, at which prices are taken not to fall by their dividends. */
    private static final double CLEAR_ODDS = 7;

    /** What cannot be right, whatever the user says. */
    public Optional<String> fault() {
        return effects.stream()
                .filter(effect -> effect.outcome() == ActionEffect.Outcome.IMPOSSIBLE)
                .map(effect -> effect.action().describe() + " is no smaller than the price")
                .findFirst();
    }

    /** What the bars contradict. */
    public Optional<String> doubt() {
        return effects.stream()
                .filter(ActionEffect::isSplit)
                .flatMap(split -> misfit(split).or(() -> misdated(split)).stream())
                .findFirst()
                .or(this::dividendsWithoutFalls);
    }

    /** Each action that is not simply applied on its date, apart from those that a vendor is known to allow for. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        List<ActionEffect> inPrices = dividends(ActionEffect.Outcome.IN_PRICES);
        if (!inPrices.isEmpty()) {
            notes.add(Text.format(
                    "%s's %s bars already allow for %s, so not applied again",
                    inPrices.get(0).action().symbol(), clock.interval().label(), count(inPrices)));
        }
        for (ActionEffect effect : effects) {
            if (effect.isSplit() || effect.outcome() == ActionEffect.Outcome.IMPOSSIBLE) {
                remarks(effect).forEach(remark -> notes.add(effect.action().describe() + " " + remark));
            }
        }
        return notes;
    }

    private List<String> remarks(ActionEffect effect) {
        String bars = "the " + clock.interval().label() + " bars";
        List<String> remarks = new ArrayList<>();
        switch (effect.outcome()) {
            case IMPOSSIBLE -> remarks.add("is no smaller than the price, and is not applied");
            case IN_PRICES -> remarks.add("is not applied, since " + bars + " do not jump by it");
            case OUTSIDE -> remarks.add("is not applied, since it lies outside " + bars);
            case REPEATED -> remarks.add("is listed again a few days later, and counts once");
            case ALLOWED_FOR -> {}
            case APPLIED -> {
                if (clock.stampOf(clock.dateOf(effect.time()))
                        != clock.stampOf(effect.action().date())) {
                    remarks.add("is applied at " + clock.dateOf(effect.time()) + ", where " + bars + " jump by it");
                }
                if (effect.ratio() != effect.action().value()) {
                    remarks.add("is applied the other way up, as " + bars + " show it");
                }
            }
        }
        if (effect.splitInWeek() != 1) {
            remarks.add("lies inside a weekly bar, whose adjusted high, low and volume are estimates");
        }
        return remarks;
    }

    private Optional<String> misfit(ActionEffect split) {
        // A week's own move is about twice a night's.
        double allowed = clock.interval() == Interval.WEEK ? 2 * LARGEST_OWN_MOVE : LARGEST_OWN_MOVE;
        return split.outcome() != ActionEffect.Outcome.REPEATED
                        && Math.abs(Math.log(split.jump() / split.ratio())) > allowed
                ? Optional.of(Text.format(
                        "%s does not fit the %s bars, which jump as by a split of %.3g",
                        split.action().describe(), clock.interval().label(), split.jump()))
                : Optional.empty();
    }

    private Optional<String> misdated(ActionEffect split) {
        CorporateAction action = split.action();
        if (split.outcome() == ActionEffect.Outcome.APPLIED
                || Math.abs(Math.log(action.value())) < LEAST_TELLING_SPLIT) {
            return Optional.empty();
        }
        Bars bars = adjusted.apply(new DateRange(
                action.date().minusDays(MISDATED_DAYS), action.date().plusDays(MISDATED_DAYS)));
        return ActionEvidence.jumpNear(action, MISDATED_DAYS, bars, Factors.NONE).stream()
                .mapToObj(at -> Text.format(
                        "%s seems misdated: the %s bars jump by it on %s",
                        action.describe(), clock.interval().label(), bars.date(at)))
                .findFirst();
    }

    /** Weighs "prices fall by these dividends" against "they do not". One night's news counts for no more than its dividend. */
    private Optional<String> dividendsWithoutFalls() {
        List<ActionEffect> applied = dividends(ActionEffect.Outcome.APPLIED);
        double noise = clock.interval() == Interval.WEEK ? 4 * USUAL_NIGHT_MOVE : USUAL_NIGHT_MOVE;
        double odds = 0;
        for (ActionEffect dividend : applied) {
            double expected = -Math.log(dividend.ratio());
            double fall = Math.max(0, Math.min(expected, Math.log(dividend.jump())));
            odds += expected * (expected / 2 - fall) / (noise * noise);
        }
        return odds > CLEAR_ODDS
                ? Optional.of(Text.format(
                        "%s's %s bars do not fall by %s, so they seem to be adjusted already, or an amount or a date is wrong",
                        applied.get(0).action().symbol(), clock.interval().label(), count(applied)))
                : Optional.empty();
    }

    private List<ActionEffect> dividends(ActionEffect.Outcome outcome) {
        return effects.stream()
                .filter(effect -> !effect.isSplit() && effect.outcome() == outcome)
                .toList();
    }

    /** They are newest first. */
    private static String count(List<ActionEffect> dividends) {
        LocalDate last = dividends.get(0).action().date();
        return dividends.size() == 1 ? "the dividend on " + last : dividends.size() + " dividends up to " + last;
    }
}
