package io.barcast.report;

import io.barcast.forecast.Scores;
import io.barcast.report.html.Block;
import io.barcast.report.html.Card;
import io.barcast.report.html.Chart;
import io.barcast.report.html.Columns;
import io.barcast.report.html.Empty;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Prose;
import io.barcast.report.html.Tiles;
import io.barcast.report.html.Words;
import io.barcast.strategy.LiveRecord;
import io.barcast.support.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** How a model's nightly forecasts have turned out. */
public final class LiveView {
    private LiveView() {}

    /** None for a name that has no promoted version. */
    public static List<Block> blocks(ViewData data, String name) {
        if (data.models().history(name).isEmpty()) {
            return List.of();
        }
        LiveRecord record = data.forecasts().liveRecord(name);
        String title = "Live record of " + name;
        Scores scores = record.scores();
        if (scores == null) {
            return List.of(Card.of(
                    title,
                    Empty.of(
                            record.forecasts() == 0
                                    ? "It has none yet. Forecasts of the promoted version, asked for by name alone, are scored here as their outcomes arrive."
                                    : "No outcome has arrived yet for its "
                                            + Words.count(record.forecasts(), "nightly forecast")
                                            + ". Each later forecast job scores those that have.")));
        }
        LiveRecord.PaperTrading paper = record.paperTrading();
        List<Block> charts =
                new ArrayList<>(List.of(loss(record.days()), ScoreViews.calibration(Map.of("live", scores))));
        if (!paper.earnings().isEmpty()) {
            charts.add(0, earnings(paper.earnings()));
        }
        Tiles tiles = Tiles.of(
                new Tiles.Tile(
                        "Paper trading",
                        Phrase.change(paper.netReturn()),
                        Text.format("%,d closed, %,d open", paper.trades(), paper.openTrades())
                                + (paper.netWinRate() == null ? "" : "; " + Text.share(paper.netWinRate()) + " won")),
                new Tiles.Tile(
                        "Loss against seasonal",
                        ScoreViews.skill(scores),
                        "On " + Words.count(scores.windows(), "outcome")),
                new Tiles.Tile(
                        "The " + ScoreViews.bandName(scores.quantiles()) + " held",
                        Phrase.share(ScoreViews.held(scores)),
                        record.recent() == null ? "" : "Lately: " + Text.share(ScoreViews.held(record.recent()))),
                new Tiles.Tile(
                        "Drift",
                        record.drift() == null ? Phrase.NONE : Phrase.of(Text.format("%+.3f", record.drift())),
                        "Above 0 is worse than validation"));
        return List.of(
                Card.of(
                        title,
                        tiles,
                        new Columns(charts),
                        Prose.note(
                                "Every night up to now counts, under the version that was then promoted. Paper returns are after costs, and not compounded.")));
    }

    private static Chart earnings(List<LiveRecord.Earnings> earnings) {
        return Chart.of(
                "Paper trading",
                Chart.Axis.labelled(
                        "", earnings.stream().map(day -> day.date().toString()).toList()),
                Chart.Unit.PERCENT,
                List.of(new Chart.Line(
                        "net return",
                        Chart.Ink.BLUE,
                        Chart.Stroke.FILLED,
                        Chart.values(earnings, LiveRecord.Earnings::netReturn))));
    }

    private static Chart loss(List<LiveRecord.Day> days) {
        return Chart.of(
                "Each night's loss",
                Chart.Axis.labelled(
                        "", days.stream().map(day -> day.date().toString()).toList()),
                Chart.Unit.NUMBER,
                List.of(
                        new Chart.Line(
                                "model",
                                Chart.Ink.BLUE,
                                Chart.Stroke.SOLID,
                                Chart.values(days, LiveRecord.Day::relativeLoss)),
                        new Chart.Line(
                                "seasonal baseline",
                                Chart.Ink.GREY,
                                Chart.Stroke.DASHED,
                                Chart.values(days, unused -> 1))));
    }
}
