package io.barcast.strategy;

import static java.util.Objects.requireNonNull;

import io.barcast.backtest.ExitReason;
import io.barcast.backtest.Signals;
import io.barcast.backtest.Tape;
import io.barcast.backtest.Trade;
import io.barcast.backtest.TradingRules;
import io.barcast.bars.StoredSeries;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.ScoreTotals;
import io.barcast.forecast.Scorer;
import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.support.Progress;
import io.barcast.training.ModelVersion;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** Scores a model's nightly forecasts whose outcomes have arrived, and moves their paper trades on. */
final class Settlement {
    private final Stores stores;
    private final String name;
    private final LocalDate asOf;
    private final Map<String, ModelVersion> versions = new HashMap<>();
    private final Map<Interval, Map<String, StoredSeries>> stored = new EnumMap<>(Interval.class);
    private final List<NightlyStore.Outcome> outcomes = new ArrayList<>();
    private final List<NightlyStore.Progression> trades = new ArrayList<>();

    /** It reads no bar after {@code asOf}. */
    Settlement(Stores stores, String name, LocalDate asOf) {
        this.stores = stores;
        this.name = name;
        this.asOf = asOf;
    }

    void prepare(Progress progress) {
        Map<String, List<NightlyStore.Unsettled>> bySymbol = stores.nightly().unsettled(name);
        int done = 0;
        for (Map.Entry<String, List<NightlyStore.Unsettled>> symbol : bySymbol.entrySet()) {
            progress.report("scoring earlier forecasts", done++, bySymbol.size());
            settle(symbol.getKey(), symbol.getValue());
        }
    }

    int outcomes() {
        return outcomes.size();
    }

    void publish(Handle transaction) {
        NightlyStore.settle(transaction, name, outcomes, trades);
    }

    private void settle(String symbol, List<NightlyStore.Unsettled> forecasts) {
        Map<Interval, Optional<Bars>> loaded = new EnumMap<>(Interval.class);
        long busyUntil = Long.MIN_VALUE;
        for (NightlyStore.Unsettled forecast : forecasts) {
            ModelVersion model = versions.computeIfAbsent(forecast.model(), stores.models()::find);
            Hyperparameters settings = model.card().settings();
            Optional<Bars> since = loaded.computeIfAbsent(
                    settings.interval(), unused -> load(symbol, model.card().clock(), forecast.time()));
            if (since.isEmpty()) {
                continue;
            }
            Bars bars = settings.regularHours() ? since.get().regularHours() : since.get();
            if (!forecast.scored()) {
                score(forecast, model, settings.dataset().apply(bars));
            }
            NightlyForecast.TradeState state = forecast.tradeState();
            if (state == NightlyForecast.TradeState.WAITING || state == NightlyForecast.TradeState.OPEN) {
                long closedUntil = state == NightlyForecast.TradeState.OPEN
                        ? Long.MIN_VALUE
                        : stores.nightly().busyUntil(name, symbol, forecast.time());
                busyUntil = Math.max(busyUntil, trade(forecast, bars, Math.max(busyUntil, closedUntil)));
            }
        }
    }

    private Optional<Bars> load(String symbol, BarClock clock, long from) {
        return Optional.ofNullable(stored.computeIfAbsent(clock.interval(), stores.bars()::at)
                        .get(symbol))
                .filter(series -> series.clock().calendar().isSameMarket(clock.calendar())
                        && !clock.dateOf(from).isAfter(asOf))
                .map(series -> stores.bars().load(series, new DateRange(clock.dateOf(from), asOf)))
                .map(bars -> bars.slice(0, bars.countClosedBy(asOf)));
    }

    private void score(NightlyStore.Unsettled forecast, ModelVersion model, Bars bars) {
        Hyperparameters settings = model.card().settings();
        int anchor = bars.indexOf(forecast.time());
        if (anchor >= 0 && anchor + settings.horizon() < bars.size()) {
            double outcome = settings.target().outcome(bar -> bars.close()[bar], anchor, settings.horizon());
            ScoreTotals score = forecast.basis().isFlat()
                    ? null
                    : new Scorer(settings, model.card().baselines())
                            .score(forecast.forecast(), outcome, forecast.basis());
            outcomes.add(new NightlyStore.Outcome(model, bars.symbol(), forecast.time(), outcome, score));
        }
    }

    /** Returns the stamp up to which this trade keeps the symbol's capital in use. */
    private long trade(NightlyStore.Unsettled forecast, Bars bars, long busyUntil) {
        int signal = bars.indexOf(forecast.time());
        if (signal < 0 || signal + 1 == bars.size()) {
            return Long.MIN_VALUE;
        }
        TradingRules rules = forecast.rules();
        if (!rules.overlap() && forecast.time() < busyUntil) {
            trades.add(new NightlyStore.Progression(
                    bars.symbol(), forecast.time(), NightlyForecast.TradeState.SKIPPED, null, 0, 0));
            return Long.MIN_VALUE;
        }
        var signals =
                new Signals(new int[] {signal}, new double[] {forecast.signal().move()});
        Trade trade = rules.brackets().get(0).trades(new Tape(bars, signals)).get(0);
        long exit = bars.time()[trade.exitBar()];
        double netReturn = trade.grossReturn() - rules.roundTripCost();
        trades.add(new NightlyStore.Progression(
                bars.symbol(),
                forecast.time(),
                trade.reason() == ExitReason.OPEN ? NightlyForecast.TradeState.OPEN : NightlyForecast.TradeState.CLOSED,
                new NightlyForecast.PaperTrade(
                        bars.interval().format(bars.time()[trade.entryBar()]),
                        bars.interval().format(exit),
                        trade.entry(),
                        trade.exit(),
                        trade.reason(),
                        netReturn),
                exit,
                netReturn * requireNonNull(forecast.signal().bracket()).weight()));
        return exit;
    }
}
