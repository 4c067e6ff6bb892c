package io.barcast.report;

import io.barcast.forecast.Scores;
import io.barcast.report.html.Block;
import io.barcast.report.html.Card;
import io.barcast.report.html.Chart;
import io.barcast.report.html.Columns;
import io.barcast.report.html.Empty;
import io.barcast.report.html.Links;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Prose;
import io.barcast.report.html.Tiles;
import io.barcast.report.html.Words;
import io.barcast.strategy.LiveRecord;
import io.barcast.support.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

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
        return Stream.of(timely(title, name, record), late(name, record.late()))
                .flatMap(List::stream)
                .toList();
    }

    private static List<Block> late(String name, LiveRecord.Late late) {
        if (late.forecasts() == 0) {
            return List.of();
        }
        List<Block> blocks = new ArrayList<>(List.of(Prose.of(Words.count(late.forecasts(), "forecast")
                + " came too late to be traded, and count in none of the live scores.")));
        Scores scores = late.scores();
        if (scores != null) {
            blocks.add(Prose.of(Tables.skill(scores)));
            blocks.add(new Columns(List.of(loss(late.days()), ScoreViews.calibration(Map.of("late", scores)))));
        }
        blocks.add(download(name));
        return List.of(Card.of("Late forecasts of " + name, blocks));
    }

    private static Links download(String name) {
        return Parts.onward("Download the record as CSV", Addresses.liveRecordCsv(name));
    }

    private static List<Block> timely(String title, String name, LiveRecord record) {
        Scores scores = record.scores();
        if (scores == null) {
            return List.of(Card.of(
                    title,
                    Empty.of(
                            record.forecasts() == 0
                                    ? "It has none yet. Each night's forecasts that are made before the next open are scored here as their outcomes arrive."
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
        return List.of(Card.of(
                title,
                tiles,
                new Columns(charts),
                Prose.note(
                        "Each night that was made in time counts, under the version that made it. Paper trading sums what strategies made of the signals, after costs and not compounded."),
                download(name)));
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
