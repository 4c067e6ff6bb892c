package io.barcast.report;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.backtest.BacktestReport;
import io.barcast.experiment.ComparisonResult;
import io.barcast.experiment.WalkForwardSpec;
import io.barcast.forecast.Scores;
import io.barcast.queue.Job;
import io.barcast.report.html.Block;
import io.barcast.report.html.Callout;
import io.barcast.report.html.Card;
import io.barcast.report.html.Chart;
import io.barcast.report.html.Empty;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Link;
import io.barcast.report.html.Links;
import io.barcast.report.html.Page;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Prose;
import io.barcast.report.html.Tone;
import io.barcast.report.html.Words;
import io.barcast.support.Json;
import io.barcast.support.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A sweep's variants or a walk-forward's folds, side by side. */
record ComparisonJobView(Job job, ComparisonResult result) implements JobView {
    ComparisonJobView(Job job) {
        this(job, job.resultAs(ComparisonResult.class));
    }

    @Override
    public String summary() {
        return Tables.comparison(result).text() + "\n\n" + result.conclusion() + "\n"
                + String.join("\n", result.notes());
    }

    @Override
    public boolean generated() {
        return result.generated();
    }

    @Override
    public List<Block> outcome(ViewData data) {
        boolean folds = job.kind().equals(WalkForwardSpec.KIND);
        List<ComparisonResult.Entry> rows = result.rows();
        ComparisonResult.Tested overall = result.overall();
        String[] sentences = result.conclusion().split("(?<=\\.) ", 2);
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Callout(Tone.QUIET, sentences[0], sentences.length > 1 ? sentences[1] : ""));
        if (overall != null) {
            blocks.add(Links.buttons(
                    "Result", List.of(Link.to("Open the joined backtest", Addresses.backtest(overall.job())))));
        }
        Grid.Builder<ComparisonResult.Entry> trained = named(rows, folds, result.best())
                .phrase("Trained on", ofTraining(one -> Phrase.of(one.train().toString())))
                .figure("Parameters", ofTraining(one -> Phrase.count(one.parameters())))
                .figure(
                        "Best step",
                        ofTraining(one -> Phrase.of(Text.format("%,d of %,d", one.bestStep(), one.steps()))));
        blocks.add(Card.of(
                "On validation",
                ScoreViews.addScores(
                                trained,
                                row -> row.trained() == null
                                        ? null
                                        : row.trained().scores())
                        .phrase(
                                "Failure",
                                row -> row.failure() == null ? Phrase.NONE : Phrase.of(row.failure(), Tone.BAD))
                        .build()));
        Optional.ofNullable(result.differences()).ifPresent(settings -> blocks.add(differences(settings)));
        if (rows.stream().anyMatch(row -> row.test() != null)) {
            blocks.add(
                    Card.of("On the test dates", tests(rows, folds, result.best()), Prose.note(BacktestView.FEATURED)));
        }
        blocks.add(Card.around(losses(rows, folds)));
        if (overall != null) {
            blocks.add(Card.of(
                    "All folds as one backtest, " + overall.range(),
                    BacktestView.sweep(overall.job(), overall.sweep())));
        }
        blocks.addAll(Parts.notes(result.notes()));
        return blocks;
    }

    @Override
    public Optional<Supplier<Page>> report(ViewData data) {
        return Optional.of(() -> Page.of(Words.capitalized(job.kind().label()) + " " + job.id(), outcome(data))
                .generated(result.generated()));
    }

    private Card differences(Map<String, ObjectNode> settings) {
        Grid.Builder<ComparisonResult.Entry> grid = named(result.rows(), /* folds= */ false, result.best());
        List<String> fields = Json.differingFields(settings.values());
        fields.forEach(field -> grid.text(field, row -> {
            JsonNode value = requireNonNull(settings.get(row.name())).path(field);
            return value.isNull() || value.isMissingNode() ? "default" : Parts.plain(value);
        }));
        return Card.of(
                "What differs", fields.isEmpty() ? Empty.of("Every variant has the same settings.") : grid.build());
    }

    private static Grid tests(List<ComparisonResult.Entry> rows, boolean folds, @Nullable String best) {

        return named(rows, folds, best)
                .phrase(
                        "Backtest",
                        ofTest(test -> Phrase.link(test.range().toString(), Addresses.backtest(test.job()))))
                .figure(
                        "Loss against seasonal",
                        ofTest(test -> test.forecast() == null ? Phrase.NONE : ScoreViews.skill(test.forecast())))
                .figure("Ratio", ofFeatured(row -> Phrase.of(row.name())))
                .figure("Trades", ofFeatured(row -> Phrase.count(row.trades())))
                .figure("Net return", ofFeatured(row -> Phrase.change(row.netReturn())))
                .figure("Buy and hold", ofTest(test -> Phrase.of(Text.change(test.buyAndHold()))))
                .phrase("Verdict", ofTest(test -> BacktestView.verdict(test.conclusion(), test.sweep())))
                .build();
    }

    private static Chart losses(List<ComparisonResult.Entry> rows, boolean folds) {
        double[] validation = relativeLosses(
                rows, row -> row.trained() == null ? null : row.trained().scores());
        double[] test = relativeLosses(
                rows, row -> row.test() == null ? null : row.test().forecast());
        double[] ones = Chart.values(rows, unused -> 1);
        List<Chart.Line> lines = Stream.of(
                        new Chart.Line("validation", Chart.Ink.BLUE, Chart.Stroke.DOTS, validation),
                        new Chart.Line("test", Chart.Ink.ORANGE, Chart.Stroke.DOTS, test),
                        new Chart.Line("baseline", Chart.Ink.GREY, Chart.Stroke.DASHED, ones))
                .filter(line -> Arrays.stream(line.y()).anyMatch(Double::isFinite))
                .toList();
        List<String> numbers = IntStream.rangeClosed(1, rows.size())
                .mapToObj(Integer::toString)
                .toList();
        return Chart.of(
                "Loss against the seasonal baseline (lower is better)",
                Chart.Axis.labelled(folds ? "Fold" : "Variant", numbers),
                Chart.Unit.NUMBER,
                lines);
    }

    private static double[] relativeLosses(
            List<ComparisonResult.Entry> rows, Function<ComparisonResult.Entry, @Nullable Scores> scores) {
        return Chart.values(
                rows,
                row -> Optional.ofNullable(scores.apply(row))
                        .map(Scores::relativeLoss)
                        .orElse(Double.NaN));
    }

    private static Grid.Builder<ComparisonResult.Entry> named(
            List<ComparisonResult.Entry> rows, boolean folds, @Nullable String best) {
        return Grid.of(rows)
                .phrase(
                        folds ? "Fold" : "Variant",
                        row -> Phrase.link(
                                (folds ? "" : rows.indexOf(row) + 1 + " · ")
                                        + row.name()
                                        + (row.name().equals(best) ? " (best)" : ""),
                                row.trained() == null
                                        ? Addresses.job(row.job())
                                        : Addresses.model(row.trained().model())));
    }

    private static Function<ComparisonResult.Entry, Phrase> ofTraining(
            Function<ComparisonResult.Trained, Phrase> cell) {
        return row -> row.trained() == null ? Phrase.NONE : cell.apply(row.trained());
    }

    private static Function<ComparisonResult.Entry, Phrase> ofFeatured(Function<BacktestReport.Row, Phrase> cell) {
        return ofTest(test -> cell.apply(BacktestView.featured(test.sweep())));
    }

    private static Function<ComparisonResult.Entry, Phrase> ofTest(Function<ComparisonResult.Tested, Phrase> cell) {
        return row -> row.test() == null ? Phrase.NONE : cell.apply(row.test());
    }
}
