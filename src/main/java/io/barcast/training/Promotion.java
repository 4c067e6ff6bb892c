package io.barcast.training;

import io.barcast.market.DateRange;
import io.barcast.support.Labelled;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * From {@code at} on, a name meant this version.
 *
 * @param model as {@code name@version}
 * @param contest the comparison that it won, if there was one
 */
public record Promotion(
        String model, Instant at, Cause cause, @Nullable Contest contest) {
    /** Why a version was promoted. */
    public enum Cause implements Labelled {
        FIRST,
        NO_WORSE,
        /** Its training job said so. */
        ALWAYS,
        MANUAL,
        ROLLBACK
    }

    /** A new version's and the promoted version's loss, in one scoring unit, on the same windows that neither had seen. */
    public record Contest(String incumbent, DateRange range, int windows, double pinball, double incumbentPinball) {}

    /** The version that a rollback would return to, after this history; empty if every promotion but the first has been undone. */
    public static Optional<String> rollBackTarget(List<Promotion> history) {
        Deque<String> standing = new ArrayDeque<>();
        for (Promotion promotion : history) {
            if (promotion.cause() == Cause.ROLLBACK) {
                standing.poll();
                standing.poll();
            }
            standing.push(promotion.model());
        }
        return standing.stream().skip(1).findFirst();
    }
}
