package io.barcast.ingest;

import static java.util.Objects.requireNonNull;

import io.barcast.bars.BarStore;
import io.barcast.bars.UniverseStore;
import io.barcast.market.BarClock;
import io.barcast.market.CorporateAction;
import io.barcast.market.DateRange;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Symbols;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Progress;
import io.barcast.support.Text;
import io.barcast.support.Threads;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jdbi.v3.core.Jdbi;

/**
 * Brings a universe's bars, splits and dividends up to date from Alpaca. It goes on from each symbol's newest stored bar,
 * so it makes up for missed nights and undone loads alike. A symbol that is refused holds up no other.
 */
final class AlpacaFeed {
    /** The free plan refuses a request that reaches into the last 15 minutes. */
    private static final Duration DELAY = Duration.ofMinutes(16);

    private static final int SYMBOLS_A_REQUEST = 100;
    /** Alpaca does not promise when it lists an action, so older ones than the new bars are read again. */
    private static final int LATE_ACTION_DAYS = 90;

    private final AlpacaSettings settings;
    private final AlpacaApi api;
    private final AlpacaTables tables;
    private final LoadPipeline loading;
    private final Progress progress;
    private final BarClock clock;
    private final Instant end;
    private final LocalDate today;
    /** Of each symbol's bars at the feed's interval, whether stored before or loaded now. */
    private final Map<String, DateRange> spans = new HashMap<>();

    private final Set<String> answered = new HashSet<>();
    private int wanted;

    AlpacaFeed(AlpacaSettings settings, LoadPipeline loading, Progress progress) {
        this.settings = settings;
        this.loading = loading;
        this.progress = progress;
        api = new AlpacaApi(settings, new AlpacaRequests(settings, InstantSource.system(), Threads::sleep, progress));
        clock = ExchangeCalendar.NYSE.clock(settings.interval());
        end = Instant.now().minus(DELAY).truncatedTo(ChronoUnit.SECONDS);
        today = LocalDate.ofInstant(end, clock.calendar().zone());
        tables = new AlpacaTables(clock, end);
    }

    /** With {@code full}, every symbol is read as far back as one with no stored bars. */
    void read(Jdbi jdbi, int lookbackDays, boolean full) {
        new BarStore(jdbi)
                .all().stream()
                        .filter(series -> series.interval() == settings.interval() && !series.resampled())
                        .forEach(series -> spans.put(series.symbol(), series.span()));
        LocalDate origin = today.minusDays(settings.historyDays());
        Map<LocalDate, List<String>> byStart = new TreeMap<>();
        for (String symbol : symbols(jdbi)) {
            DateRange stored = spans.get(symbol);
            LocalDate start =
                    stored == null ? origin : earlier(stored.to(), today).minusDays(lookbackDays);
            byStart.computeIfAbsent(full ? earlier(start, origin) : start, unused -> new ArrayList<>())
                    .add(symbol);
            wanted++;
        }
        byStart.forEach((start, symbols) -> {
            for (int i = 0; i < symbols.size(); i += SYMBOLS_A_REQUEST) {
                readBatch(symbols.subList(i, Math.min(i + SYMBOLS_A_REQUEST, symbols.size())), start);
            }
        });
        InvalidInputException.require(
                !answered.isEmpty(),
                "BARCAST_ALPACA_UNIVERSE",
                "Alpaca gave no bars for any symbol of " + Text.quote(settings.universe()));
    }

    private List<String> symbols(Jdbi jdbi) {
        List<String> all;
        try {
            all = new UniverseStore(jdbi).require(settings.universe()).symbols();
        } catch (InvalidInputException e) {
            throw new InvalidInputException("BARCAST_ALPACA_UNIVERSE", e.reason());
        }
        List<String> indices = all.stream().filter(Symbols::isIndex).toList();
        if (!indices.isEmpty()) {
            loading.note("Alpaca has no indices, so it was not asked for " + Text.some(indices));
        }
        return all.stream().filter(symbol -> !Symbols.isIndex(symbol)).toList();
    }

    private void readBatch(List<String> symbols, LocalDate start) {
        // Alpaca writes a share class after a full stop, where other vendors have a hyphen or a slash.
        Map<String, String> byTheirName = new TreeMap<>();
        for (String symbol : symbols) {
            String other = byTheirName.putIfAbsent(symbol.replaceFirst("[-/](?=[A-Z]$)", "."), symbol);
            if (other != null) {
                loading.finish()
                        .refuse(symbol + " and " + other + " are one symbol to Alpaca; only " + other + " was read");
            }
        }
        while (!byTheirName.isEmpty()) {
            try {
                readBars(byTheirName, start);
                break;
            } catch (AlpacaRequests.InvalidSymbolException e) {
                String invalid = byTheirName.remove(e.symbol);
                if (invalid == null) {
                    throw new InvalidInputException("Alpaca refused a request: " + e.getMessage());
                }
                loading.finish().refuse(invalid + " is not a symbol that Alpaca accepts");
            }
        }
        byTheirName.values().stream()
                .filter(symbol -> !answered.contains(symbol))
                .forEach(symbol ->
                        loading.finish().refuse("Alpaca has no bars of " + symbol + " from " + start + " on"));
        byTheirName.values().removeIf(symbol -> !spans.containsKey(symbol) || !answered.contains(symbol));
        if (!byTheirName.isEmpty()) {
            readActions(byTheirName, start.minusDays(LATE_ACTION_DAYS));
        }
    }

    /** Holds one symbol's bars at a time, and loads them when the next symbol's begin. */
    private void readBars(Map<String, String> byTheirName, LocalDate start) {
        Map<String, List<AlpacaApi.Bar>> held = new HashMap<>();
        Instant from = start.atStartOfDay(clock.calendar().zone()).toInstant();
        report();
        api.bars(byTheirName.keySet(), from, end, (name, bars) -> {
            report();
            String symbol = byTheirName.get(name);
            if (symbol != null && !bars.isEmpty()) {
                if (!held.containsKey(symbol)) {
                    held.forEach(this::loadBars);
                    held.clear();
                }
                held.computeIfAbsent(symbol, unused -> new ArrayList<>()).addAll(bars);
            }
        });
        held.forEach(this::loadBars);
    }

    private void loadBars(String symbol, List<AlpacaApi.Bar> bars) {
        answered.add(symbol);
        tables.bars(symbol, bars)
                .ifPresent(table -> loading.attempt(() -> {
                    List<DateRange> loaded = new ArrayList<>();
                    loading.load(
                            List.of(table),
                            tables.options(),
                            Progress.NONE,
                            part -> loaded.add(new DateRange(part.date(0), part.date(part.size() - 1))));
                    loaded.forEach(span -> spans.merge(
                            symbol,
                            span,
                            (old, unused) -> new DateRange(
                                    earlier(old.from(), span.from()), Collections.max(List.of(old.to(), span.to())))));
                }));
    }

    /** Takes the actions from this ex-date on that fall between two of their symbol's bars. */
    private void readActions(Map<String, String> byTheirName, LocalDate from) {
        Map<String, List<CorporateAction>> bySymbol = new TreeMap<>();
        // An action is booked a day or two before its ex-date at the earliest, and may be paid months after it.
        var processed = new DateRange(from.minusMonths(1), today.plusYears(1));
        api.actions(byTheirName.keySet(), processed, (kind, actions) -> {
            report();
            for (AlpacaApi.Action action : actions) {
                String symbol = action.symbol() == null ? null : byTheirName.get(action.symbol());
                LocalDate date = action.exDate();
                if (symbol == null || date == null || date.isBefore(from) || !isBetweenBars(symbol, date)) {
                    continue;
                }
                AlpacaTables.action(symbol, date, kind, action)
                        .ifPresentOrElse(
                                known -> bySymbol.computeIfAbsent(symbol, unused -> new ArrayList<>())
                                        .add(known),
                                () -> loading.note("Alpaca lists " + symbol + " among its "
                                        + Text.printable(kind.replace('_', ' ')) + " on " + date
                                        + "; prices are not adjusted for those"));
            }
        });
        bySymbol.forEach((symbol, actions) -> loading.attempt(() -> loading.load(
                List.of(AlpacaTables.actions(symbol, actions)), tables.options(), Progress.NONE, bars -> {})));
    }

    private boolean isBetweenBars(String symbol, LocalDate date) {
        DateRange span = requireNonNull(spans.get(symbol));
        return date.isAfter(span.from()) && !date.isAfter(span.to());
    }

    private void report() {
        progress.report("reading Alpaca", answered.size(), wanted);
    }

    private static LocalDate earlier(LocalDate one, LocalDate other) {
        return one.isBefore(other) ? one : other;
    }
}
