package io.barcast.experiment;

import static java.util.Objects.requireNonNull;

import io.barcast.support.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Variants that forecast the same thing, ranked on validation.
 *
 * @param rows from the lowest loss up; each has been trained
 */
record Ranking(List<ComparisonResult.Entry> rows) {
    /** Losses are shown to four decimals. A smaller gap is a tie. */
    private static final double TIE = 1e-4;

    Ranking {
        rows = rows.stream().sorted(Comparator.comparingDouble(Ranking::loss)).toList();
    }

    /** Empty in a tie for first place. */
    Optional<ComparisonResult.Entry> winner() {
        return Optional.of(rows.get(0)).filter(unused -> leaders().size() == 1);
    }

    String sentence() {
        List<String> leaders = leaders();
        String first = Text.format(
                "%s %s on validation, with %.4f times %s loss",
                Text.some(leaders),
                leaders.size() > 1 ? "tied" : "did best",
                loss(rows.get(0)),
                leaders.size() > 1 ? "the baseline's" : "its baseline's");
        return rows.stream()
                .skip(leaders.size())
                .findFirst()
                .map(next -> Text.format("%s; %s came next, with %.4f.", first, next.name(), loss(next)))
                .orElse(first + ".");
    }

    private List<String> leaders() {
        return rows.stream()
                .filter(row -> loss(row) - loss(rows.get(0)) < TIE)
                .map(ComparisonResult.Entry::name)
                .toList();
    }

    private static double loss(ComparisonResult.Entry row) {
        return requireNonNull(row.trained()).scores().relativeLoss();
    }
}
