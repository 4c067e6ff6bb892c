package io.barcast.bars;

import io.barcast.support.InvalidInputException;
import io.barcast.support.Text;
import java.util.List;

/** A symbol that a job left out, and why. */
public record Skipped(String symbol, String reason) {
    /** The refusal for a job that would leave out every symbol. */
    public static InvalidInputException all(String field, String cause, List<Skipped> skipped) {
        return new InvalidInputException(
                field,
                cause + " (" + Text.some(skipped.subList(0, Math.min(skipped.size(), 3)))
                        + (skipped.size() > 3 ? ", and " + (skipped.size() - 3) + " more)" : ")"));
    }

    @Override
    public String toString() {
        return symbol + " " + reason;
    }
}
