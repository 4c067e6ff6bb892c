package io.barcast.web;

import static java.util.Objects.requireNonNullElse;

import io.barcast.app.Barcast;
import io.barcast.bars.StoredMarket;
import io.barcast.bars.StoredSeries;
import io.barcast.ingest.IngestResult;
import io.barcast.ingest.IngestSpec;
import io.barcast.market.Bars;
import io.barcast.market.Coverage;
import io.barcast.market.Interval;
import io.barcast.queue.FinishedJob;
import io.barcast.report.Addresses;
import io.barcast.report.IngestView;
import io.barcast.report.PriceCharts;
import io.barcast.report.html.Block;
import io.barcast.report.html.Card;
import io.barcast.report.html.Columns;
import io.barcast.report.html.Empty;
import io.barcast.report.html.Field;
import io.barcast.report.html.Form;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Link;
import io.barcast.report.html.Links;
import io.barcast.report.html.Page;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Prose;
import io.barcast.report.html.Tiles;
import io.barcast.report.html.Words;
import io.barcast.support.NotFoundException;
import io.barcast.support.Text;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The stored bars: their coverage, and what cleaning dropped on the way in. */
record DataPages(Barcast barcast) {
    private static final int LOADS = 10;
    private static final int CANDLES = 160;

    Page list(Visit visit) {
        List<StoredSeries> all = barcast.market().series();
        if (all.isEmpty()) {
            return Page.of(
                    "Data",
                    new Empty(
                            "No bars are stored yet. Upload files of minute, five-minute, daily or weekly bars. You can preview how they are read first.",
                            upload()));
        }
        Interval interval = visit.choice("interval", Interval.class);
        String prefix = requireNonNullElse(visit.query("symbol"), "").toUpperCase(Locale.ROOT);
        Long skip = visit.number("skip");
        long skipped = requireNonNullElse(skip, 0L);
        List<StoredSeries> found = all.stream()
                .filter(series ->
                        series.symbol().startsWith(prefix) && (interval == null || series.interval() == interval))
                .skip(skipped)
                .limit(Paging.ROWS + 1)
                .toList();
        Instant now = Instant.now();
        Block grid = Grid.of(Paging.shown(found))
                .phrase(
                        "Symbol",
                        series -> Phrase.link(
                                series.symbol(),
                                Addresses.with("/data/bars", "symbol", series.symbol(), "interval", series.interval())))
                .text("Bars", series -> series.interval().label() + (series.generated() ? ", generated" : ""))
                .text("From", series -> series.from().toString())
                .text("To", series -> series.to().toString())
                .figure("Stored bars", series -> Phrase.count(series.bars()))
                .orElse("No symbol fits these filters.");
        Links paging = Paging.links(
                skip,
                Paging.next(found, unused -> skipped + Paging.ROWS),
                next -> Addresses.with("/data", "symbol", visit.query("symbol"), "interval", interval, "skip", next)
                        + "#symbols");
        Form filter = Form.filter(
                "/data#symbols",
                Field.of(Field.Type.TEXT, "symbol", "Symbol starts with").holding(prefix),
                Field.choice("interval", "Bars", "Any", Interval.class).holding(visit.query("interval")));
        return Page.of(
                        "Data",
                        Card.of(
                                "How fresh it is",
                                Freshness.grid(Freshness.of(all, now)).build()),
                        Card.of("Recent loads", loads()),
                        Card.of(
                                "Symbols",
                                filter,
                                grid,
                                paging,
                                Prose.note("Open a symbol to see its gaps, large moves, splits and dividends.")))
                .offering(List.of(upload()));
    }

    Page series(Visit visit) {
        StoredMarket market = barcast.market();
        StoredSeries series =
                market.series(requireNonNullElse(visit.query("symbol"), ""), visit.choice("interval", Interval.class));
        Bars bars = market.adjusted(series);
        if (bars.size() == 0) {
            throw new NotFoundException("no whole bar of " + series.symbol() + " is stored at that length");
        }
        Coverage coverage = Coverage.of(bars);
        ZoneId zone = series.clock().calendar().zone();
        Interval interval = series.interval();
        List<Block> blocks = new ArrayList<>();
        blocks.add(Tiles.of(
                new Tiles.Tile(
                        "Bars", Phrase.count(coverage.bars()), series.span().toString()),
                new Tiles.Tile(
                        "Missing bars",
                        Phrase.count(coverage.missing()),
                        "Of regular hours, in " + Words.count(coverage.gaps(), "gap")),
                new Tiles.Tile(
                        "Moves over 50%",
                        Phrase.count(coverage.extremeMoves()), "One may be a split that was not loaded")));
        blocks.add(Card.around(PriceCharts.candles(
                "The latest bars, adjusted for splits and dividends",
                bars.slice(Math.max(bars.size() - CANDLES, 0), bars.size()))));
        blocks.add(Columns.of(
                Card.of(
                        "Longest gaps",
                        Grid.of(coverage.longestGaps())
                                .text(Words.stampHeading("From", interval, zone), gap -> Words.stamp(gap.from(), zone))
                                .text("To", gap -> Words.stamp(gap.to(), zone))
                                .figure("Bars", gap -> Phrase.count(gap.bars()))
                                .orElse("No bar is missing, by the exchange's calendar.")),
                Card.of(
                        "First moves over 50%",
                        Grid.of(coverage.firstMoves())
                                .text(
                                        Words.stampHeading("Bar", interval, zone),
                                        move -> Words.stamp(move.timestamp(), zone))
                                .figure("Move", move -> Phrase.change(move.move()))
                                .orElse("There are none."))));
        blocks.add(Card.shut(
                "Splits and dividends",
                Grid.of(market.actions(series.symbol()))
                        .text("Ex-date", action -> action.date().toString())
                        .text("Kind", action -> action.kind().label())
                        .figure("Value", action -> Phrase.of(Text.number(action.value())))
                        .orElse("None has been loaded.")));
        return Page.of(series.symbol() + ", " + interval.label() + " bars", blocks)
                .tagged(Freshness.state(Freshness.behind(series.clock(), series.to(), Instant.now())))
                .generated(series.generated());
    }

    private Block loads() {
        List<FinishedJob<IngestResult>> loads =
                barcast.jobs().succeeded(IngestSpec.KIND, null, 3 * LOADS, IngestResult.class).stream()
                        .filter(load -> !load.result().dryRun())
                        .limit(LOADS)
                        .toList();
        return Grid.of(loads)
                .phrase("Load", load -> JobPhrases.link(load.id()))
                .phrase("When", load -> Times.relative(load.at()))
                .figure("Files", load -> Phrase.count(load.result().files()))
                .figure(
                        "Refused files",
                        load -> load.result().refused().isEmpty()
                                ? Phrase.NONE
                                : Phrase.count(load.result().refused().size()))
                .figure("Added", load -> Phrase.count(load.result().added()))
                .figure("Replaced", load -> Phrase.count(load.result().replaced()))
                .figure("Unchanged", load -> Phrase.count(load.result().unchanged()))
                .figure("Moves over 50%", load -> Phrase.count(load.result().extremeMoves()))
                .figure("Dropped", load -> Phrase.count(IngestView.dropped(load.result())))
                .phrase(
                        "Why",
                        load -> load.result().dropped().isEmpty()
                                ? Phrase.NONE
                                : Phrase.of(IngestView.reasons(load.result())))
                .orElse("Nothing has been loaded lately.");
    }

    private static Link upload() {
        return Link.toForm("Upload bars", "/data/upload");
    }
}
