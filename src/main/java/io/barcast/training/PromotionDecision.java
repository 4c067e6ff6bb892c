package io.barcast.training;

import io.barcast.forecast.DivergedException;
import io.barcast.forecast.FitResult;
import io.barcast.forecast.model.ModelCard;
import io.barcast.queue.JobContext;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Text;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * Whether a newly trained version takes over its name.
 *
 * @param incumbent the version that was promoted when the decision was made
 * @param cause null if it does not
 */
record PromotionDecision(
        Optional<String> incumbent,
        Promotion.@Nullable Cause cause,
        String reason,
        Promotion.@Nullable Contest contest) {
    static PromotionDecision decide(
            PromotionStore promotions,
            ChampionChallenger judge,
            TrainPlan plan,
            ModelCard card,
            FitResult fit,
            JobContext context) {
        Optional<String> incumbent = promotions.promotedAt(plan.model(), null);
        if (plan.promote() == TrainSpec.Promote.NEVER) {
            return new PromotionDecision(incumbent, null, "its spec says never to promote it", null);
        }
        if (incumbent.isEmpty()) {
            return new PromotionDecision(incumbent, Promotion.Cause.FIRST, "no version was promoted before", null);
        }
        if (promotions.isBackfilled(context.job())
                && card.seenUntil().isBefore(promotions.seenUntil(incumbent.get()))) {
            return new PromotionDecision(
                    incumbent,
                    null,
                    "it is of a past slot, and " + incumbent.get() + " has learned from later bars",
                    null);
        }
        if (plan.promote() == TrainSpec.Promote.ALWAYS) {
            return new PromotionDecision(incumbent, Promotion.Cause.ALWAYS, "its spec says always to promote it", null);
        }
        try {
            Promotion.Contest contest = judge.compare(
                    card,
                    fit.forecaster(),
                    incumbent.get(),
                    plan.comparison(),
                    fit.validation().size());
            boolean noWorse = contest.pinball() <= contest.incumbentPinball();
            String reason = Text.format(
                    "its loss is %.5f and that of %s is %.5f, on %,d windows from %s",
                    contest.pinball(),
                    contest.incumbent(),
                    contest.incumbentPinball(),
                    contest.windows(),
                    contest.range());
            return new PromotionDecision(incumbent, noWorse ? Promotion.Cause.NO_WORSE : null, reason, contest);
        } catch (InvalidInputException | DivergedException e) {
            // The training is worth keeping even so.
            return new PromotionDecision(
                    incumbent, null, "it cannot be compared with " + incumbent.get() + ": " + e.getMessage(), null);
        }
    }

    /** Within the transaction that has added the version, and so holds its name's lock. */
    TrainResult.Decision publish(Handle transaction, ModelVersion version) {
        Optional<String> present =
                PromotionStore.promotedAt(transaction, version.ref().name(), null);
        if (cause != null && cause != Promotion.Cause.ALWAYS && !present.equals(incumbent)) {
            return new TrainResult.Decision(
                    false, present.orElseThrow() + " was promoted while this version was being judged", contest);
        }
        if (cause != null) {
            PromotionStore.add(transaction, version, cause, contest);
        }
        return new TrainResult.Decision(cause != null, reason, contest);
    }
}
