package io.barcast.bars;

import io.barcast.backtest.Gates;
import io.barcast.backtest.TradingRules;
import io.barcast.forecast.Hyperparameters;
import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Interval;
import io.barcast.market.Symbols;
import io.barcast.support.InvalidInputException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the series that stand beside a job's symbols: covariates, and those behind gates. They may be on any calendar.
 *
 * @param reader the calendar of the job's own symbols, where it forecasts tonight
 */
public record ReferenceSeries(BarStore store, @Nullable ExchangeCalendar reader) {
    public ReferenceSeries(BarStore store) {
        this(store, null);
    }

    /** The symbol's series at this interval, or else at the shortest longer one. {@code field} is the spec's, for the error. */
    public StoredSeries find(String field, String symbol, Interval interval) {
        String name = Symbols.normalize(symbol);
        return Arrays.stream(Interval.values())
                .filter(other -> other.seconds() >= interval.seconds())
                .flatMap(other -> Stream.ofNullable(store.at(other).get(name)))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(field, name + " has no bars stored; ingest them"));
    }

    /** All of a series up to a date. For {@code tonight}, it must reach that date, or the forecast would not be the backtest's. */
    Bars load(String field, String symbol, Interval interval, LocalDate until, boolean tonight) {
        StoredSeries series = find(field, symbol, interval);
        InvalidInputException.require(
                !tonight || !series.to().isBefore(due(series.clock(), until)),
                field,
                "the bars of " + series.symbol() + " are stale: they end on " + series.to() + ", before " + until);
        return store.load(series, new DateRange(series.from().isAfter(until) ? until : series.from(), until));
    }

    /** A market further west has not closed when the reader's does, so its bar of that date is not read. */
    private LocalDate due(BarClock clock, LocalDate until) {
        if (reader == null || !reader.isTradingDay(until)) {
            return clock.lastEndBy(until);
        }
        LocalDate closed = clock.calendar()
                .lastClosedBy(Instant.ofEpochSecond(reader.session(until).close()));
        return clock.lastEndBy(closed.isBefore(until) ? closed : until);
    }

    public List<Bars> covariates(Hyperparameters settings, LocalDate until, boolean tonight) {
        return settings.covariates().stream()
                .map(symbol -> load("overrides.covariates", symbol, settings.interval(), until, tonight))
                .toList();
    }

    public Gates gates(TradingRules strategy, LocalDate until, boolean tonight) {
        return new Gates(strategy, symbol -> load("rules.risk", symbol, Interval.DAY, until, tonight));
    }

    /** The series behind the rules' gates. */
    public List<StoredSeries> ofGates(TradingRules strategy) {
        return Stream.of(strategy.riskRules().vix(), strategy.riskRules().index())
                .filter(Objects::nonNull)
                .map(symbol -> find("rules.risk", symbol, Interval.DAY))
                .toList();
    }
}
