package io.barcast.task;

import static java.util.Objects.requireNonNull;

import io.barcast.job.TrainSpec;
import io.barcast.model.DivergedException;
import io.barcast.model.ModelCard;
import io.barcast.store.ModelVersion;
import io.barcast.store.Promotion;
import io.barcast.store.Promotions;
import io.barcast.store.Stores;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Text;
import java.time.Instant;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * Whether a newly trained version takes over its name.
 *
 * @param moment as of which it does; null for now
 * @param incumbent the version that was promoted when the decision was made
 * @param cause null if it does not
 */
record Succession(
        @Nullable Instant moment,
        Optional<String> incumbent,
        Promotion.@Nullable Cause cause,
        String reason,
        Promotion.@Nullable Contest contest) {
    static Succession decide(
            Stores stores, TrainSpec spec, ModelCard card, float[] weights, int windows, JobContext context) {
        Instant moment = stores.promotions().pastSlot(context.job()).orElse(null);
        Optional<String> incumbent = stores.promotions().promotedAt(requireNonNull(spec.model()), moment);
        if (spec.promote() == TrainSpec.Promote.NEVER) {
            return new Succession(moment, incumbent, null, "its spec says never to promote it", null);
        }
        if (incumbent.isEmpty()) {
            return new Succession(moment, incumbent, Promotion.Cause.FIRST, "no version was promoted before", null);
        }
        if (spec.promote() == TrainSpec.Promote.ALWAYS) {
            return new Succession(
                    moment, incumbent, Promotion.Cause.ALWAYS, "its spec says always to promote it", null);
        }
        try {
            Promotion.Contest contest = new HeadToHead(stores, context)
                    .compare(card, weights, stores.models().find(incumbent.get()), spec.comparison(), windows);
            boolean noWorse = contest.pinball() <= contest.incumbentPinball();
            String reason = Text.format(
                    "its loss is %.5f and that of %s is %.5f, on %,d windows from %s",
                    contest.pinball(),
                    contest.incumbent(),
                    contest.incumbentPinball(),
                    contest.windows(),
                    contest.range());
            return new Succession(moment, incumbent, noWorse ? Promotion.Cause.NO_WORSE : null, reason, contest);
        } catch (InvalidInputException | DivergedException e) {
            // The training is worth keeping even so.
            return new Succession(
                    moment,
                    incumbent,
                    null,
                    "it cannot be compared with " + incumbent.get() + ": " + e.getMessage(),
                    null);
        }
    }

    /** Within the transaction that has added the version, and so holds its name's lock. */
    TrainResult.Decision publish(Handle transaction, ModelVersion version) {
        Optional<String> present =
                Promotions.promotedAt(transaction, version.ref().name(), moment);
        if (cause != null && cause != Promotion.Cause.ALWAYS && !present.equals(incumbent)) {
            return new TrainResult.Decision(
                    false, present.orElseThrow() + " was promoted while this version was being judged", contest);
        }
        if (cause != null) {
            Promotions.add(transaction, version, moment, cause, contest);
        }
        return new TrainResult.Decision(cause != null, reason, contest);
    }
}
