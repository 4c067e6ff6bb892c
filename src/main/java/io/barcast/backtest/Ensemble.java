package io.barcast.backtest;

import static io.barcast.support.InvalidInputException.require;
import static java.util.Objects.requireNonNullElse;

import io.barcast.support.Labelled;
import java.util.List;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Other models that vote on the lead model's signals. The lead has a vote too. */
@Schema(requiredProperties = "members")
public record Ensemble(
        @Schema(description = "Price models, each as name or name@version.")
        List<String> members,

        @Schema(description = "Default: majority.") @Nullable
        Vote vote) {
    /** How many must agree. A member without a current forecast, or with a median of zero, does not. */
    public enum Vote implements Labelled {
        MAJORITY,
        ALL
    }

    public Ensemble {
        require(
                members != null && !members.isEmpty() && members.size() <= 8,
                "members",
                "must list from 1 to 8 models");
        require(Set.copyOf(members).size() == members.size(), "members", "lists a model twice");
        vote = requireNonNullElse(vote, Vote.MAJORITY);
    }

    /** Both counts leave out the lead. */
    boolean carries(int agreeing, int voters) {
        return vote == Vote.ALL ? agreeing == voters : 2 * (agreeing + 1) > voters + 1;
    }
}
