package io.barcast.report;

import static java.util.Objects.requireNonNullElse;

import io.barcast.forecast.LearningCurve;
import io.barcast.forecast.Scores;
import io.barcast.report.html.Card;
import io.barcast.report.html.Chart;
import io.barcast.report.html.Empty;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Prose;
import io.barcast.report.html.Tiles;
import io.barcast.report.html.Tone;
import io.barcast.report.html.Words;
import io.barcast.support.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How good a model's forecasts were. */
public final class ScoreViews {
    /** Calibration within this much of each level is good, and the chart always shows that much. */
    private static final double TOLERANCE = 0.03;

    public static final Prose CALIBRATION =
            Prose.note("The share of outcomes below each quantile, less the share that should be.");

    /** One score, as a column or a row of a table. */
    public record Measure(String name, Function<Scores, Phrase> value) {
        public Phrase of(@Nullable Scores scores) {
            return scores == null ? Phrase.NONE : value.apply(scores);
        }
    }

    public static final List<Measure> MEASURES = List.of(
            new Measure("Loss against seasonal", ScoreViews::skill),
            new Measure("Against random walk", scores -> multiple(scores.pinball(), scores.randomWalkPinball())),
            new Measure(
                    "Worst coverage miss",
                    scores -> Phrase.of(Text.format("%.1f points", 100 * scores.coverageError()))),
            new Measure(
                    "Direction right",
                    scores -> scores.directionalAccuracy() == null
                            ? Phrase.NONE
                            : Phrase.share(scores.directionalAccuracy())
                                    .hinted("Always one way: " + Text.share(scores.baseRate()))),
            new Measure("Rank correlation", scores -> Phrase.decimal(scores.rankCorrelation(), 3)));

    private ScoreViews() {}

    public static <T> Grid.Builder<T> addScores(Grid.Builder<T> grid, Function<T, @Nullable Scores> scores) {
        MEASURES.forEach(measure -> grid.figure(measure.name(), item -> measure.of(scores.apply(item))));
        return grid;
    }

    static Card bySymbol(String title, Map<String, Scores> scores, int mostRows) {
        return new Card(
                title,
                Parts.firstRows(
                        List.copyOf(new TreeMap<>(scores).entrySet()),
                        mostRows,
                        rows -> addScores(
                                        Grid.of(rows)
                                                .text("Symbol", Map.Entry::getKey)
                                                .figure(
                                                        "Windows",
                                                        row -> Phrase.count(
                                                                row.getValue().windows())),
                                        Map.Entry::getValue)
                                .build()),
                true);
    }

    /** The loss as a multiple of the seasonal baseline's. */
    static Phrase skill(Scores scores) {
        return multiple(scores.pinball(), scores.seasonalPinball());
    }

    /** Such as "2.1% below the seasonal baseline's". */
    static String comparison(Scores scores) {
        double excess = scores.relativeLoss() - 1;
        return skill(scores).tone() == Tone.PLAIN
                ? "level with the seasonal baseline's"
                : Text.format(
                        "%.2f%% %s the seasonal baseline's", 100 * Math.abs(excess), excess < 0 ? "below" : "above");
    }

    /** The share of outcomes between the outermost quantiles. */
    static double held(Scores scores) {
        return spread(scores.coverage());
    }

    static String bandName(List<Double> quantiles) {
        return Text.format("%.0f%% band", 100 * spread(quantiles));
    }

    static Tiles tiles(Scores scores) {
        return Tiles.of(
                new Tiles.Tile("Loss against seasonal", skill(scores), "Below 1 beats the baseline"),
                new Tiles.Tile(
                        "Loss against random walk",
                        multiple(scores.pinball(), scores.randomWalkPinball()),
                        "On " + Words.count(scores.windows(), "window")),
                new Tiles.Tile(
                        "The " + bandName(scores.quantiles()) + " held", Phrase.share(held(scores)), "Of outcomes"),
                new Tiles.Tile(
                        "Direction right",
                        Phrase.share(scores.directionalAccuracy()),
                        scores.directionalAccuracy() == null
                                ? "It forecasts no direction"
                                : "Always one way: " + Text.share(scores.baseRate())));
    }

    /** Each quantile's coverage less its level. Against the diagonal, a miss of three points could not be seen. */
    public static Chart calibration(Map<String, Scores> named) {
        double[] levels = named.values().stream()
                .flatMap(scores -> scores.quantiles().stream())
                .mapToDouble(level -> level)
                .distinct()
                .sorted()
                .toArray();
        List<Chart.Line> lines = new ArrayList<>();
        named.forEach((name, scores) -> lines.add(new Chart.Line(
                name,
                Chart.Ink.nth(lines.size()),
                Chart.Stroke.MARKED,
                Arrays.stream(levels)
                        .map(level -> scores.quantiles().contains(level)
                                ? scores.coverage().get(scores.quantiles().indexOf(level)) - level
                                : Double.NaN)
                        .toArray())));

        return Chart.of(
                        "Calibration error",
                        Chart.Axis.of("Quantile", Chart.Unit.PERCENT, levels),
                        Chart.Unit.PERCENT,
                        lines)
                .with(List.of(new Chart.Area(
                        "within 3 points",
                        Chart.Ink.GREY,
                        levels,
                        Arrays.stream(levels).map(unused -> -TOLERANCE).toArray(),
                        Arrays.stream(levels).map(unused -> TOLERANCE).toArray())));
    }

    public static Card learning(List<LearningCurve.Point> curve) {
        String title = "Loss by step";
        if (curve.isEmpty()) {
            return Card.of(title, Empty.of("The curve begins with the first validation pass."));
        }
        return Card.around(Chart.of(
                title,
                Chart.Axis.of("Step", Chart.Unit.NUMBER, Chart.values(curve, LearningCurve.Point::step)),
                Chart.Unit.NUMBER,
                List.of(
                        new Chart.Line(
                                "training",
                                Chart.Ink.GREY,
                                Chart.Stroke.DASHED,
                                Chart.values(curve, point -> requireNonNullElse(point.trainLoss(), Double.NaN))),
                        new Chart.Line(
                                "validation",
                                Chart.Ink.BLUE,
                                curve.size() > 40 ? Chart.Stroke.SOLID : Chart.Stroke.MARKED,
                                Chart.values(curve, LearningCurve.Point::validationLoss)))));
    }

    private static Phrase multiple(double loss, double baseline) {
        if (baseline <= 0) {
            return Phrase.NONE;
        }
        double ratio = loss / baseline;
        return Phrase.of(
                Text.format("%.4f×", ratio), ratio < 0.99995 ? Tone.GOOD : ratio > 1.00005 ? Tone.BAD : Tone.PLAIN);
    }

    private static double spread(List<Double> rising) {
        return rising.get(rising.size() - 1) - rising.get(0);
    }
}
