package io.barcast.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.barcast.market.Bars;
import io.barcast.market.ExchangeCalendar;
import io.barcast.support.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Answers on loopback as Alpaca's reference says that its market data API does, and misbehaves on request. */
final class AlpacaStandIn implements AutoCloseable {
    static final String KEY_ID = "PKTESTKEYID";
    static final String SECRET = "a-secret-for-this-test";

    /** Answers one request in place of the API. */
    interface Mishap {
        void answer(HttpExchange exchange) throws IOException;
    }

    private record Item(String group, Map<String, Object> fields) {}

    /** By Alpaca's name for the symbol. */
    final Map<String, Bars> bars = new TreeMap<>();

    final Queue<Mishap> mishaps = new ConcurrentLinkedQueue<>();
    /** The parameters of each request, and its {@code path}. */
    final List<Map<String, String>> requests = new CopyOnWriteArrayList<>();

    volatile int pageSize = 10_000;
    /** Requests after so many are answered with status 503. */
    volatile int upFor = Integer.MAX_VALUE;

    private final List<Item> actions = new CopyOnWriteArrayList<>();
    private final HttpServer server;

    AlpacaStandIn() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", this::handle);
        server.start();
    }

    /** The variables that point Barcast here. */
    Map<String, String> settings() {
        return Map.of(
                "BARCAST_ALPACA_URL", "http://127.0.0.1:" + server.getAddress().getPort(),
                "BARCAST_ALPACA_KEY_ID", KEY_ID,
                "BARCAST_ALPACA_SECRET_KEY", SECRET);
    }

    /** Lists an action, which is booked some days after its ex-date. */
    void list(String kind, String symbol, LocalDate exDate, int daysLater, Map<String, Object> terms) {
        Map<String, Object> fields = new HashMap<>(terms);
        fields.put(kind.equals("spin_offs") ? "source_symbol" : "symbol", symbol);
        fields.put("ex_date", exDate);
        fields.put("process_date", exDate.plusDays(daysLater));
        actions.add(new Item(kind, fields));
    }

    /** Headers are given as names and values in turn. */
    static Mishap status(int status, String body, String... headers) {
        return exchange -> {
            for (int i = 0; i < headers.length; i += 2) {
                exchange.getResponseHeaders().add(headers[i], headers[i + 1]);
            }
            byte[] bytes = body.getBytes(UTF_8);
            exchange.sendResponseHeaders(status, bytes.length);
            exchange.getResponseBody().write(bytes);
            exchange.close();
        };
    }

    static Mishap silence() {
        return exchange -> {};
    }

    static Mishap stalledBody() {
        return exchange -> {
            exchange.sendResponseHeaders(200, 1000);
            exchange.getResponseBody().write("{\"bars\": {".getBytes(UTF_8));
            exchange.getResponseBody().flush();
        };
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void handle(HttpExchange exchange) throws IOException {
        Map<String, String> query =
                new HashMap<>(Map.of("path", exchange.getRequestURI().getPath()));
        for (String pair : exchange.getRequestURI().getRawQuery().split("&", -1)) {
            String[] parts = pair.split("=", 2);
            query.put(parts[0], URLDecoder.decode(parts.length == 2 ? parts[1] : "", UTF_8));
        }
        requests.add(query);
        Mishap mishap = mishaps.poll();
        (mishap != null ? mishap : usualAnswer(exchange, query)).answer(exchange);
    }

    private Mishap usualAnswer(HttpExchange exchange, Map<String, String> query) {
        if (requests.size() > upFor) {
            return status(503, "<html>Service Unavailable</html>");
        }
        String secret = exchange.getRequestHeaders().getFirst("APCA-API-SECRET-KEY");
        if (!KEY_ID.equals(exchange.getRequestHeaders().getFirst("APCA-API-KEY-ID")) || !SECRET.equals(secret)) {
            return error(401, "unauthorized: " + secret);
        }
        List<String> symbols = List.of(query.getOrDefault("symbols", "").split(",", -1));
        for (String symbol : symbols) {
            if (!symbol.matches("[A-Z.]+")) {
                return error(400, "invalid symbol: " + symbol);
            }
        }
        if (query.get("path").equals("/v1/corporate-actions")) {
            Predicate<String> booked =
                    date -> date.compareTo(query.get("start")) >= 0 && date.compareTo(query.get("end")) <= 0;
            return page(
                    "corporate_actions",
                    query,
                    1000,
                    actions.stream()
                            .filter(action -> symbols.stream().anyMatch(action.fields()::containsValue))
                            .filter(action ->
                                    query.get("types").contains(action.group().replaceFirst("s$", "")))
                            .filter(action -> booked.test(
                                    action.fields().get("process_date").toString())));
        }
        if (!query.get("path").equals("/v2/stocks/bars")) {
            return error(404, "Not Found");
        }
        Instant start = Instant.parse(query.get("start"));
        Instant end = Instant.parse(query.get("end"));
        if (end.isAfter(Instant.now().minus(Duration.ofMinutes(15)))) {
            return error(403, "subscription does not permit querying recent SIP data");
        }
        return page(
                "bars",
                query,
                10_000,
                bars.keySet().stream()
                        .filter(symbols::contains)
                        .flatMap(symbol -> items(symbol, bars.get(symbol), start, end)));
    }

    private static Stream<Item> items(String symbol, Bars bars, Instant start, Instant end) {
        IntFunction<Instant> time = i -> bars.interval().isIntraday()
                ? Instant.ofEpochSecond(bars.time()[i])
                : bars.date(i).atStartOfDay(ExchangeCalendar.NYSE.zone()).toInstant();
        return IntStream.range(0, bars.size())
                .filter(i -> !time.apply(i).isBefore(start) && !time.apply(i).isAfter(end))
                .mapToObj(i -> new Item(
                        symbol,
                        Map.of(
                                "t",
                                time.apply(i),
                                "o",
                                bars.open()[i],
                                "h",
                                bars.high()[i],
                                "l",
                                bars.low()[i],
                                "c",
                                bars.close()[i],
                                "v",
                                bars.volume()[i],
                                "n",
                                1,
                                "vw",
                                bars.close()[i])));
    }

    private Mishap page(String name, Map<String, String> query, int mostLimit, Stream<Item> all) {
        int limit = Integer.parseInt(query.get("limit"));
        if (limit > mostLimit) {
            return error(400, "invalid limit");
        }
        List<Item> items = all.toList();
        // Real tokens are Base64, and so need escaping.
        int from = Integer.parseInt(query.getOrDefault("page_token", "+0==").replaceAll("^\\+|==$", ""));
        int to = Math.min(items.size(), from + Math.min(limit, pageSize));
        Map<String, Object> page = new HashMap<>();
        page.put(
                name,
                items.subList(from, to).stream()
                        .collect(Collectors.groupingBy(
                                Item::group, TreeMap::new, Collectors.mapping(Item::fields, Collectors.toList()))));
        page.put("next_page_token", to < items.size() ? "+" + to + "==" : null);
        return status(200, Json.write(page));
    }

    private static Mishap error(int status, String message) {
        return status(status, Json.write(Map.of("message", message)));
    }
}
