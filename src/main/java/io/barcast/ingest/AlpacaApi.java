package io.barcast.ingest;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.barcast.market.DateRange;
import io.barcast.support.SourceUnavailableException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The two routes of Alpaca's market data API that Barcast reads, page by page. Symbols are in Alpaca's spelling. */
record AlpacaApi(AlpacaSettings settings, AlpacaRequests requests) {
    /** A bar's start, open, high, low, close and volume. A day starts at midnight in New York. */
    record Bar(@JsonProperty(required = true) Instant t, double o, double h, double l, double c, double v) {}

    /** The fields of all the kinds that are asked for. A spin-off names its {@code source_symbol}. */
    record Action(
            @JsonAlias("source_symbol") String symbol,
            @JsonProperty("ex_date") @Nullable LocalDate exDate,
            double rate,
            @JsonProperty("old_rate") double oldRate,
            @JsonProperty("new_rate") double newRate) {}

    private interface Page {
        @Nullable
        String next();
    }

    private record BarPage(
            @Nullable Map<String, List<Bar>> bars,
            @JsonProperty("next_page_token") @Nullable String next) implements Page {}

    private record ActionPage(
            @JsonProperty("corporate_actions") @Nullable Map<String, List<Action>> actions,
            @JsonProperty("next_page_token") @Nullable String next)
            implements Page {}

    /** Gives bars as they were traded, by symbol and then by time. A symbol may come in several parts, or not at all. */
    void bars(Collection<String> symbols, Instant start, Instant end, BiConsumer<String, List<Bar>> sink) {
        Map<String, String> query = Map.of(
                "symbols", String.join(",", symbols),
                "timeframe", settings.timeframe(),
                "start", start.toString(),
                "end", end.toString(),
                "adjustment", "raw",
                "feed", settings.tape().label(),
                "limit", "10000");
        forEachPage("/v2/stocks/bars", query, BarPage.class, page -> give(page.bars(), sink));
    }

    /**
     * Gives actions by their kind, such as {@code forward_splits}.
     *
     * @param processed the dates on which Alpaca books them, which for a dividend is when it is paid
     */
    void actions(Collection<String> symbols, DateRange processed, BiConsumer<String, List<Action>> sink) {
        Map<String, String> query = Map.of(
                "symbols", String.join(",", symbols),
                "types", "forward_split,reverse_split,cash_dividend,stock_dividend,spin_off",
                "start", processed.from().toString(),
                "end", processed.to().toString(),
                "limit", "1000");
        forEachPage("/v1/corporate-actions", query, ActionPage.class, page -> give(page.actions(), sink));
    }

    private <T extends Page> void forEachPage(String path, Map<String, String> first, Class<T> type, Consumer<T> sink) {
        Map<String, String> query = new TreeMap<>(first);
        Set<String> tokens = new HashSet<>();
        while (true) {
            T page = requests.get(path, query, type);
            sink.accept(page);
            String token = page.next();
            if (token == null || token.isEmpty()) {
                return;
            }
            if (!tokens.add(token)) {
                throw new SourceUnavailableException(
                        "Alpaca at " + settings.url() + " gives the same page again and again");
            }
            query.put("page_token", token);
        }
    }

    private static <T> void give(@Nullable Map<String, List<T>> groups, BiConsumer<String, List<T>> sink) {
        if (groups != null) {
            groups.forEach((name, items) -> sink.accept(name, requireNonNullElse(items, List.of())));
        }
    }
}
