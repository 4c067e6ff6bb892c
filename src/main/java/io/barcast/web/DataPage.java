package io.barcast.web;

import static java.util.Objects.requireNonNullElse;

import io.barcast.bars.HealthQuery;
import io.barcast.bars.SeriesHealth;
import io.barcast.bars.StoredMarket;
import io.barcast.market.FindingKind;
import io.barcast.market.Interval;
import io.barcast.report.Addresses;
import io.barcast.report.HealthView;
import io.barcast.report.html.Block;
import io.barcast.report.html.Card;
import io.barcast.report.html.Empty;
import io.barcast.report.html.Field;
import io.barcast.report.html.Form;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Links;
import io.barcast.report.html.Page;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Tiles;
import io.barcast.support.Labelled;
import io.barcast.support.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Every stored series, with its health. */
record DataPage(StoredMarket market) {
    /** How the list is sorted. */
    enum Order implements Labelled {
        WORST_FIRST,
        SYMBOL,
        OLDEST_END_FIRST;

        Comparator<SeriesHealth> comparator() {
            return switch (this) {
                case WORST_FIRST -> SeriesHealth.WORST_FIRST;
                case SYMBOL -> Comparator.comparing(SeriesHealth::symbol).thenComparing(SeriesHealth::interval);
                case OLDEST_END_FIRST -> Comparator.comparing(SeriesHealth::to);
            };
        }
    }

    Page show(Visit visit) {
        List<SeriesHealth> all = market.health().list(HealthQuery.ALL);
        if (all.isEmpty()) {
            var empty = new Empty(
                    "No bars are stored yet. Upload files of intraday, daily or weekly bars. You can preview how they are read first.",
                    DataTab.UPLOAD);
            return DataTab.SYMBOLS.page("Data", List.of(empty)).offering(List.of());
        }
        Card freshness =
                Card.of("How fresh it is", Freshness.grid(Freshness.of(all)).build());
        return DataTab.SYMBOLS.page("Data", List.of(tiles(all), freshness, symbols(visit, all)));
    }

    private static Tiles tiles(List<SeriesHealth> all) {
        return Tiles.of(
                tile(all, "With bad prices", "Models and backtests skip those", SeriesHealth.HealthStatus.BAD, null),
                tile(all, "May lack a split", "A jump near a usual ratio", null, FindingKind.POSSIBLE_SPLIT),
                tile(all, "Stale", "Their newest bars are missing", null, FindingKind.STALE),
                tile(all, "Healthy", Text.format("Of %,d series", all.size()), SeriesHealth.HealthStatus.OK, null));
    }

    private static Tiles.Tile tile(
            List<SeriesHealth> all,
            String name,
            String note,
            SeriesHealth.@Nullable HealthStatus status,
            @Nullable FindingKind finding) {
        long count = all.stream()
                .filter(new HealthQuery(null, null, status, finding)::admits)
                .count();
        String address = Addresses.with("/data", "status", status, "finding", finding) + "#symbols";
        return new Tiles.Tile(name, Phrase.count(count).linked(address), note);
    }

    private static Card symbols(Visit visit, List<SeriesHealth> all) {
        String prefix = requireNonNullElse(visit.query("symbol"), "").toUpperCase(Locale.ROOT);
        var query = new HealthQuery(
                null,
                visit.choice("interval", Interval.class),
                visit.choice("status", SeriesHealth.HealthStatus.class),
                visit.choice("finding", FindingKind.class));
        Order order = visit.choice("order", Order.class);
        Long skip = visit.number("skip");
        long skipped = requireNonNullElse(skip, 0L);
        List<SeriesHealth> found = all.stream()
                .filter(series -> series.symbol().startsWith(prefix) && query.admits(series))
                .sorted(requireNonNullElse(order, Order.WORST_FIRST).comparator())
                .skip(skipped)
                .limit(Paging.ROWS + 1)
                .toList();

        Form filter = Form.filter(
                "/data#symbols",
                Field.of(Field.Type.TEXT, "symbol", "Symbol starts with").holding(prefix),
                Field.choice("interval", "Bars", "Any", Interval.class).holding(visit.query("interval")),
                Field.choice("status", "Health", "Any", SeriesHealth.HealthStatus.class)
                        .holding(visit.query("status")),
                Field.choice("finding", "Finding", "Any", FindingKind.class).holding(visit.query("finding")),
                Field.choice("order", "Order", null, Order.class).holding(visit.query("order")));
        Block grid = Grid.of(Paging.shown(found))
                .phrase("Symbol", one -> Phrase.link(one.symbol(), Addresses.bars(one.symbol(), one.interval(), null)))
                .phrase("Health", one -> HealthView.status(one.status()))
                .text("Bars", one -> one.interval().label() + (one.generated() ? ", generated" : ""))
                .text("From", one -> one.from().toString())
                .text("To", one -> one.to().toString())
                .figure("Stored bars", one -> Phrase.count(one.bars()))
                .phrase("Findings", one -> one.findings().isEmpty() ? Phrase.NONE : Phrase.of(one.summary()))
                .orElse("No symbol fits these filters.");
        Function<@Nullable Object, String> address = next -> Addresses.with(
                        "/data",
                        "symbol",
                        visit.query("symbol"),
                        "interval",
                        query.interval(),
                        "status",
                        query.status(),
                        "finding",
                        query.finding(),
                        "order",
                        order,
                        "skip",
                        next)
                + "#symbols";
        Links pages = Paging.links(skip, Paging.next(found, unused -> skipped + Paging.ROWS), address);
        return Card.of("Symbols", filter, grid, pages);
    }
}
