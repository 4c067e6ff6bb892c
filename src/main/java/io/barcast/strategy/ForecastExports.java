package io.barcast.strategy;

import io.barcast.backtest.NightlySignal;
import io.barcast.forecast.Forecasts;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.model.ModelCard;
import io.barcast.market.BarClock;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.market.Symbols;
import io.barcast.support.Csv;
import io.barcast.support.Download;
import io.barcast.support.Text;
import io.barcast.training.ModelStore;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Forecasts as CSV. */
record ForecastExports(ModelStore models, ForecastStore forecasts, NightlyStore nightly) {
    /** Every quantile of every step that a job forecast. A row's signal is empty unless it is among these. */
    Download ofJob(long job, String model, List<NightlySignal> signals) {
        ModelCard card = models.get(model).card();
        Hyperparameters settings = card.settings();
        BarClock clock = card.clock();
        List<String> levels = settings.quantiles().stream().map(Text::number).toList();
        Map<List<String>, String> sides = signals.stream()
                .collect(Collectors.toMap(
                        one -> List.of(one.symbol(), one.timestamp()),
                        one -> one.signal().label()));
        return Csv.download("timestamp,symbol,step,quantile,value,close,model,targetTime,signal", csv -> {
            Map<String, List<ForecastStore.Origin>> origins = forecasts.origins(job);
            for (String symbol : forecasts.symbols(job)) {
                Forecasts made = forecasts.read(job, symbol).orElseThrow();
                long end = new DueBar(clock, made.time()[made.size() - 1]).stampAfter(settings.horizon());
                long[] stamps = clock.stamps(new DateRange(clock.dateOf(made.time()[0]), clock.lastDateOf(end)))
                        .toArray();
                for (int i = 0, next = 0; i < made.size(); i++) {
                    while (stamps[next] <= made.time()[i]) {
                        next++;
                    }
                    String time = settings.interval().format(made.time()[i]);
                    String close = Text.number(made.anchorClose()[i]);
                    String version = madeBy(origins.getOrDefault(symbol, List.of()), clock.dateOf(made.time()[i]))
                            .orElse(model);
                    String side = sides.get(List.of(symbol, time));
                    for (int step = 0, output = 0; step < settings.targets().size(); step++) {
                        int ahead = settings.targets().get(step);
                        String target = settings.interval().format(stamps[next + ahead - 1]);
                        for (String level : levels) {
                            csv.row(
                                    time,
                                    symbol,
                                    ahead,
                                    level,
                                    made.value(i, output++, settings.target()),
                                    close,
                                    version,
                                    target,
                                    side);
                        }
                    }
                }
            }
        });
    }

    /** A live record by symbol and then newest first, with a row for each quantile of the last step. */
    Download ofRecord(String name, @Nullable String symbol, @Nullable LocalDate from, @Nullable LocalDate to) {
        DateRange.requireOrdered(from, to);
        List<String> symbols = symbol == null ? nightly.symbols(name) : List.of(Symbols.normalize(symbol));
        Map<String, ModelCard> cards = new HashMap<>();
        return Csv.download(
                "timestamp,symbol,model,job,late,close,move,signal,reason,targetTime,quantile,value,actual", csv -> {
                    for (String each : symbols) {
                        for (NightlyForecast one : nightly.read(name, each, from, to, Long.MAX_VALUE)) {
                            NightlySignal signal = one.forecast();
                            ModelCard card = cards.computeIfAbsent(
                                    one.model(), version -> models.get(version).card());
                            Interval interval = card.settings().interval();
                            long stamp = interval.isIntraday()
                                    ? Instant.parse(signal.timestamp()).getEpochSecond()
                                    : Interval.dayStamp(LocalDate.parse(signal.timestamp()));
                            String target = interval.format(new DueBar(card.clock(), stamp)
                                    .stampAfter(card.settings().horizon()));
                            for (int q = 0; q < signal.values().size(); q++) {
                                csv.row(
                                        signal.timestamp(),
                                        each,
                                        one.model(),
                                        one.job(),
                                        one.late(),
                                        signal.close(),
                                        signal.move(),
                                        signal.signal().label(),
                                        signal.reason() == null
                                                ? null
                                                : signal.reason().label(),
                                        target,
                                        card.settings().quantiles().get(q),
                                        signal.values().get(q),
                                        one.actual());
                            }
                        }
                    }
                });
    }

    private static Optional<String> madeBy(List<ForecastStore.Origin> origins, LocalDate date) {
        return origins.stream()
                .filter(origin -> !origin.range().from().isAfter(date))
                .map(ForecastStore.Origin::model)
                .reduce((earlier, later) -> later);
    }
}
