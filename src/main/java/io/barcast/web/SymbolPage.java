package io.barcast.web;

import static java.util.Objects.requireNonNullElse;

import io.barcast.bars.Findings;
import io.barcast.bars.HealthQuery;
import io.barcast.bars.SeriesHealth;
import io.barcast.bars.StoredMarket;
import io.barcast.bars.StoredSeries;
import io.barcast.bars.SymbolFinding;
import io.barcast.market.ActionEffect;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.market.Symbols;
import io.barcast.report.Addresses;
import io.barcast.report.HealthView;
import io.barcast.report.PriceCharts;
import io.barcast.report.html.Block;
import io.barcast.report.html.Card;
import io.barcast.report.html.Empty;
import io.barcast.report.html.Field;
import io.barcast.report.html.Form;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Link;
import io.barcast.report.html.Links;
import io.barcast.report.html.Page;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Prose;
import io.barcast.report.html.Words;
import io.barcast.support.Labelled;
import io.barcast.support.NotFoundException;
import io.barcast.support.Text;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One symbol's bars in any dates, with its findings, its splits and dividends, and its loads. */
record SymbolPage(StoredMarket market) {
    /** Shown where an address leaves a date open. */
    private static final int USUAL_BARS = 160;

    private static final int MOST_BARS = 3000;
    private static final int LOADS = 10;

    /** Which prices are shown. */
    enum Prices implements Labelled {
        ADJUSTED,
        RAW
    }

    /** What an address asks for. */
    private record Asked(
            StoredSeries series,
            @Nullable LocalDate from,
            @Nullable LocalDate to,
            Prices prices) {
        boolean isAdjusted() {
            return prices == Prices.ADJUSTED;
        }

        String address(String path, @Nullable LocalDate first, @Nullable LocalDate last) {
            return Addresses.with(
                    path,
                    "symbol",
                    series.symbol(),
                    "interval",
                    series.interval(),
                    "from",
                    first,
                    "to",
                    last,
                    "prices",
                    prices);
        }
    }

    Page show(Visit visit) {
        Asked asked = asked(visit);
        StoredSeries series = asked.series();
        Bars bars = market.some(
                series,
                asked.from(),
                asked.to(),
                asked.from() == null || asked.to() == null ? USUAL_BARS : MOST_BARS,
                asked.isAdjusted());
        List<SeriesHealth> own = market.health().list(HealthQuery.ALL).stream()
                .filter(one -> one.symbol().equals(series.symbol()))
                .toList();

        Card chart = Card.of("", chart(asked, bars));
        Page page = Page.of(
                        series.symbol() + ", " + series.interval().label() + " bars",
                        about(series),
                        filter(asked, own),
                        chart)
                .followedBy(List.of(findings(series), actions(series), loads(series), table(bars)))
                .offering(buttons(asked))
                .generated(series.generated());
        return own.stream()
                .filter(one -> one.interval() == series.loaded().interval())
                .findFirst()
                .map(health -> page.tagged(HealthView.status(health.status())).tagged(Freshness.state(health.behind())))
                .orElse(page);
    }

    void download(Visit visit) {
        Asked asked = asked(visit);
        StoredSeries series = asked.series();
        visit.download(
                series.symbol().replaceAll("[^A-Z0-9.-]", "_") + ".csv",
                market.bars(series.symbol(), series.interval(), asked.from(), asked.to(), asked.isAdjusted()));
    }

    /** Returns the page to go to. A second click finds the bars gone, and is shown the loads that say why. */
    String delete(Visit visit) {
        String symbol = symbol(visit);
        try {
            return Addresses.load(market.deleteBars(symbol, visit.choice("interval", Interval.class))
                    .id());
        } catch (NotFoundException e) {
            return Addresses.with(DataTab.LOADS.address, "symbol", symbol);
        }
    }

    private Asked asked(Visit visit) {
        return new Asked(
                market.series(symbol(visit), visit.choice("interval", Interval.class)),
                visit.choice("from", LocalDate.class),
                visit.choice("to", LocalDate.class),
                requireNonNullElse(visit.choice("prices", Prices.class), Prices.ADJUSTED));
    }

    private static String symbol(Visit visit) {
        return Symbols.normalize(requireNonNullElse(visit.query("symbol"), ""));
    }

    private static List<Link> buttons(Asked asked) {
        StoredSeries series = asked.series();
        Link download = Link.to("Download", asked.address("/data/bars/export", asked.from(), asked.to()));
        Link delete = Link.post(
                        "Delete",
                        Addresses.with("/data/bars/delete", "symbol", series.symbol(), "interval", series.interval()))
                .confirmed("Delete all the " + series.interval().label() + " bars of " + series.symbol()
                        + "? The deletion can be undone under Loads.");
        return series.resampled() ? List.of(download) : List.of(download, delete);
    }

    private static Prose about(StoredSeries series) {
        String count = Words.count(series.bars(), series.loaded().interval().label() + " bar");
        return Prose.of((series.resampled() ? "Resampled from " + count + "," : count) + " from " + series.span()
                + ", on the calendar " + series.calendar() + ".");
    }

    private static Form filter(Asked asked, List<SeriesHealth> loaded) {
        List<String> intervals = Arrays.stream(Interval.values())
                .filter(interval ->
                        loaded.stream().anyMatch(one -> one.interval().seconds() <= interval.seconds()))
                .map(Interval::label)
                .toList();
        return Form.filter(
                "/data/bars",
                Field.hidden("symbol", asked.series().symbol()),
                Field.choice("interval", "Bars", null, intervals)
                        .holding(asked.series().interval().label()),
                Field.of(Field.Type.DATE, "from", "From").holding(Objects.toString(asked.from(), null)),
                Field.of(Field.Type.DATE, "to", "To").holding(Objects.toString(asked.to(), null)),
                Field.choice("prices", "Prices", null, Prices.class)
                        .holding(asked.prices().label()));
    }

    private static List<Block> chart(Asked asked, Bars bars) {
        StoredSeries series = asked.series();
        if (bars.size() == 0) {
            return List.of(Empty.of("No bar is stored in these dates."));
        }
        LocalDate first = bars.date(0);
        LocalDate last = bars.clock().lastDateOf(bars.time()[bars.size() - 1]);
        String title = new DateRange(first, last)
                + (asked.isAdjusted() ? ", adjusted for splits and dividends" : ", as loaded");
        List<Link> steps = new ArrayList<>();
        if (first.isAfter(series.from())) {
            steps.add(Link.to("Earlier", asked.address("/data/bars", null, first.minusDays(1))));
        }
        if (last.isBefore(series.to())) {
            steps.add(Link.to("Later", asked.address("/data/bars", last.plusDays(1), null)));
        }
        List<Block> blocks = new ArrayList<>(List.of(PriceCharts.candles(title, bars)));
        if (bars.size() >= MOST_BARS && last.isBefore(requireNonNullElse(asked.to(), series.to()))) {
            blocks.add(Prose.note(Text.format(
                    "A chart holds about %,d bars. Choose longer bars to see more dates at once.", MOST_BARS)));
        }
        blocks.add(Links.buttons("Dates", steps));
        return blocks;
    }

    private Card findings(StoredSeries series) {
        Findings findings = market.health().findings(series.symbol(), series.interval(), null);
        ZoneId zone = series.clock().calendar().zone();
        String heading = Words.stampHeading("Bar", series.loaded().interval(), zone);
        Function<SymbolFinding, Phrase> bar =
                finding -> Phrase.link(Words.stamp(finding.timestamp(), zone), HealthView.around(finding));
        return Card.of("Findings", HealthView.findings(findings, Paging.ROWS, heading, bar));
    }

    private Card actions(StoredSeries series) {
        List<ActionEffect> effects = market.effects(series);
        Block grid = Grid.of(effects)
                .text("Ex-date", effect -> effect.action().date().toString())
                .text("Kind", effect -> effect.action().kind().label())
                .figure("Value", effect -> Phrase.of(Text.number(effect.action().value())))
                .text("Effect", SymbolPage::outcome)
                .orElse("None has been loaded.");
        return new Card("Splits and dividends", List.of(grid), /* folded= */ effects.size() > LOADS);
    }

    private static String outcome(ActionEffect effect) {
        return switch (effect.outcome()) {
            case APPLIED -> "Applied to earlier bars";
            case ALLOWED_FOR -> "The vendor has allowed for it";
            case IN_PRICES -> "Not applied: the prices do not move by it";
            case OUTSIDE -> "Not applied: it lies outside the bars";
            case REPEATED -> "Listed again a few days later, and counted there";
            case IMPOSSIBLE -> "Not applied: it is no smaller than the price";
        };
    }

    private Card loads(StoredSeries series) {
        Block grid = LoadListPage.grid(market.loads(series.symbol(), null, LOADS), Map.of())
                .orElse("The journal has no load of this symbol. It keeps only recent ones.");
        Link all = Link.to("All its loads", Addresses.with(DataTab.LOADS.address, "symbol", series.symbol()));
        return Card.of("Loads", grid, Links.buttons("Loads", List.of(all)));
    }

    private static Card table(Bars bars) {
        ZoneId zone = bars.clock().calendar().zone();
        List<Integer> rows = IntStream.range(0, bars.size())
                .limit(Paging.MOST_RESULT_ROWS)
                .boxed()
                .toList();
        Block grid = Grid.of(rows)
                .text(
                        Words.stampHeading("Bar", bars.interval(), zone),
                        i -> Words.stamp(bars.interval().format(bars.time()[i]), zone))
                .figure("Open", i -> Phrase.price(bars.open()[i]))
                .figure("High", i -> Phrase.price(bars.high()[i]))
                .figure("Low", i -> Phrase.price(bars.low()[i]))
                .figure("Close", i -> Phrase.price(bars.close()[i]))
                .figure("Volume", i -> Phrase.decimal(bars.volume()[i], 0))
                .orElse("There are none.");
        return Card.shut(
                rows.size() < bars.size() ? "The chart's first " + rows.size() + " bars" : "The chart's bars", grid);
    }
}
