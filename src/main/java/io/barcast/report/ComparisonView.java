package io.barcast.report;

import io.barcast.backtest.Conclusion;
import io.barcast.experiment.ComparisonResult;
import io.barcast.experiment.WalkForwardSpec;
import io.barcast.forecast.Scores;
import io.barcast.queue.Job;
import io.barcast.report.html.Block;
import io.barcast.report.html.Callout;
import io.barcast.report.html.Card;
import io.barcast.report.html.Chart;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Link;
import io.barcast.report.html.Links;
import io.barcast.report.html.Page;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Prose;
import io.barcast.report.html.Tone;
import io.barcast.report.html.Words;
import io.barcast.support.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A sweep's variants or a walk-forward's folds, side by side. */
public record ComparisonView(Job job) {
    public List<Block> blocks() {
        ComparisonResult result = job.resultAs(ComparisonResult.class);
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
                .phrase(
                        "Trained on",
                        row -> ofTraining(row, one -> Phrase.of(one.train().toString())))
                .figure("Parameters", row -> ofTraining(row, one -> Phrase.count(one.parameters())))
                .figure(
                        "Best step",
                        row -> ofTraining(
                                row, one -> Phrase.of(Text.format("%,d of %,d", one.bestStep(), one.steps()))));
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

    Page page() {
        return Page.of(Words.capitalized(job.kind().label()) + " " + job.id(), blocks())
                .generated(job.resultAs(ComparisonResult.class).generated());
    }

    private static Grid tests(List<ComparisonResult.Entry> rows, boolean folds, @Nullable String best) {
        return named(rows, folds, best)
                .phrase(
                        "Backtest",
                        row -> ofTest(
                                row, test -> Phrase.link(test.range().toString(), Addresses.backtest(test.job()))))
                .figure(
                        "Loss against seasonal",
                        row -> ofTest(
                                row, test -> test.forecast() == null ? Phrase.NONE : ScoreViews.skill(test.forecast())))
                .figure(
                        "Ratio",
                        row -> ofTest(
                                row,
                                test -> Phrase.of(Conclusion.ratioName(
                                        BacktestView.featured(test.sweep()).ratio()))))
                .figure(
                        "Trades",
                        row -> ofTest(
                                row,
                                test -> Phrase.count(
                                        BacktestView.featured(test.sweep()).trades())))
                .figure(
                        "Net return",
                        row -> ofTest(
                                row,
                                test -> Phrase.change(
                                        BacktestView.featured(test.sweep()).netReturn())))
                .figure("Buy and hold", row -> ofTest(row, test -> Phrase.of(Text.change(test.buyAndHold()))))
                .phrase("Verdict", row -> ofTest(row, test -> BacktestView.verdict(test.conclusion(), test.sweep())))
                .build();
    }

    private static Chart losses(List<ComparisonResult.Entry> rows, boolean folds) {
        Function<Function<ComparisonResult.Entry, @Nullable Scores>, double[]> loss = scores -> rows.stream()
                .mapToDouble(row -> Optional.ofNullable(scores.apply(row))
                        .map(Scores::relativeLoss)
                        .orElse(Double.NaN))
                .toArray();
        return Chart.of(
                "Loss against the seasonal baseline (lower is better)",
                Chart.Axis.labelled(
                        folds ? "Fold" : "Variant",
                        IntStream.rangeClosed(1, rows.size())
                                .mapToObj(Integer::toString)
                                .toList()),
                Chart.Unit.NUMBER,
                Stream.of(
                                new Chart.Line(
                                        "validation",
                                        Chart.Ink.BLUE,
                                        Chart.Stroke.DOTS,
                                        loss.apply(row -> row.trained() == null
                                                ? null
                                                : row.trained().scores())),
                                new Chart.Line(
                                        "test",
                                        Chart.Ink.ORANGE,
                                        Chart.Stroke.DOTS,
                                        loss.apply(row -> row.test() == null
                                                ? null
                                                : row.test().forecast())),
                                new Chart.Line(
                                        "baseline",
                                        Chart.Ink.GREY,
                                        Chart.Stroke.DASHED,
                                        rows.stream().mapToDouble(unused -> 1).toArray()))
                        .filter(line -> Arrays.stream(line.y()).anyMatch(Double::isFinite))
                        .toList());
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

    private static Phrase ofTraining(ComparisonResult.Entry row, Function<ComparisonResult.Trained, Phrase> cell) {
        return row.trained() == null ? Phrase.NONE : cell.apply(row.trained());
    }

    private static Phrase ofTest(ComparisonResult.Entry row, Function<ComparisonResult.Tested, Phrase> cell) {
        return row.test() == null ? Phrase.NONE : cell.apply(row.test());
    }
}
