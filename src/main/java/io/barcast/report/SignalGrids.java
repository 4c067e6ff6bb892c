package io.barcast.report;

import io.barcast.backtest.Gate;
import io.barcast.backtest.NightlySignal;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Target;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Tone;
import io.barcast.report.html.Words;
import io.barcast.strategy.ForecastResult;
import io.barcast.strategy.NightlyForecast;
import io.barcast.support.Text;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Tables of nightly forecasts. */
public record SignalGrids(Hyperparameters settings, ZoneId zone) {
    /** Signals first, then those that a gate blocked, each by the size of its move. */
    public static List<NightlySignal> ranked(ForecastResult result) {
        return result.forecasts().stream()
                .sorted(Comparator.comparing((NightlySignal one) -> !isSignal(one))
                        .thenComparing(one -> one.blockedBy().isEmpty())
                        .thenComparingDouble(one -> -Math.abs(one.move())))
                .toList();
    }

    public static boolean isSignal(NightlySignal forecast) {
        return forecast.signal() != NightlySignal.Side.NONE;
    }

    public static Phrase side(NightlySignal.Side side) {
        return side == NightlySignal.Side.NONE
                ? Phrase.quiet("none")
                : Phrase.badge(side.label(), side == NightlySignal.Side.LONG ? Tone.GOOD : Tone.BAD);
    }

    static String gateName(Gate gate) {
        return switch (gate) {
            case VIX -> "the VIX";
            case INDEX_VOLATILITY -> "the index's volatility";
            case SPREAD -> "the forecast's spread";
            case VOLATILITY -> "forecast volatility";
            case ENSEMBLE -> "the ensemble's vote";
        };
    }

    /** One night's, by symbol. */
    public Grid night(long job, List<NightlySignal> forecasts) {
        Grid.Builder<NightlySignal> grid = Grid.of(forecasts)
                .phrase(
                        "Symbol",
                        one -> Phrase.link(
                                        one.symbol(), Addresses.with(Addresses.forecast(job), "symbol", one.symbol()))
                                .hinted("From the bar of " + Words.stamp(one.timestamp(), zone)));
        return addForecast(grid, one -> one)
                .figure(
                        "Target from fill",
                        one -> order(one, bracket -> Phrase.change(one.distanceTo(bracket.target()))))
                .figure(
                        "Stop from fill",
                        one -> order(
                                one,
                                bracket -> bracket.stop() == null
                                        ? Phrase.NONE
                                        : Phrase.change(one.distanceTo(bracket.stop()))))
                .figure("Longest hold", one -> order(one, bracket -> Phrase.of(Words.count(bracket.maxHold(), "bar"))))
                .figure("Of capital", one -> order(one, bracket -> Phrase.share(bracket.weight())))
                .build();
    }

    /** One symbol's, with what came of each. */
    Grid history(List<NightlyForecast> forecasts) {
        Grid.Builder<NightlyForecast> grid = Grid.of(forecasts)
                .phrase(
                        Words.stampHeading("From", settings.interval(), zone),
                        one -> Phrase.link(
                                Words.stamp(one.forecast().timestamp(), zone),
                                Addresses.with(
                                        Addresses.forecast(one.job()),
                                        "symbol",
                                        one.forecast().symbol())))
                .phrase("Version", one -> ModelView.link(one.model()))
                .text("Made", one -> one.late() ? "late" : "in time");
        return addForecast(grid, NightlyForecast::forecast)
                .figure("Outcome", this::outcome)
                .phrase(
                        "Paper trade",
                        one -> one.tradeState() == NightlyForecast.TradeState.NONE
                                ? Phrase.NONE
                                : Phrase.of(
                                        one.tradeState() == NightlyForecast.TradeState.CLOSED && one.trade() != null
                                                ? "ended at "
                                                        + one.trade().reason().label()
                                                : one.tradeState().label()))
                .figure(
                        "Net return",
                        one -> one.trade() == null
                                ? Phrase.NONE
                                : Phrase.change(one.trade().netReturn()))
                .build();
    }

    private <T> Grid.Builder<T> addForecast(Grid.Builder<T> grid, Function<T, NightlySignal> forecast) {
        boolean prices = settings.target() == Target.CLOSE;
        if (prices) {
            grid.phrase(
                    "Signal",
                    forecast.andThen(one -> one.blockedBy().isEmpty()
                            ? side(one.signal())
                                    .hinted(
                                            one.reason() == null
                                                    ? ""
                                                    : Words.sentence(
                                                            one.reason().explanation()))
                            : Phrase.badge("blocked", Tone.WARNING)));
            grid.phrase(
                    "Blocked by",
                    forecast.andThen(one -> one.blockedBy().isEmpty()
                            ? Phrase.NONE
                            : Phrase.of(one.blockedBy().stream()
                                    .map(SignalGrids::gateName)
                                    .collect(Collectors.joining(", ")))));
        }
        return grid.figure("Close", forecast.andThen(one -> Phrase.price(one.close())))
                .figure(
                        prices ? "Median move" : "Median volatility",
                        forecast.andThen(one -> prices
                                ? Phrase.change(one.move())
                                : Phrase.of(value(
                                        one.values().get(settings.quantiles().indexOf(0.5))))))
                .figure(
                        ScoreViews.bandName(settings.quantiles()),
                        forecast.andThen(one -> one.values().isEmpty()
                                ? Phrase.NONE
                                : Phrase.of(value(one.values().get(0)) + " to "
                                        + value(one.values().get(one.values().size() - 1)))));
    }

    private Phrase outcome(NightlyForecast one) {
        Double actual = one.actual();
        if (actual == null) {
            return Phrase.quiet("to come");
        }
        List<Double> values = one.forecast().values();
        String miss = actual < values.get(0) ? " (below)" : actual > values.get(values.size() - 1) ? " (above)" : "";
        return Phrase.of(value(actual) + miss, miss.isEmpty() ? Tone.PLAIN : Tone.WARNING);
    }

    private String value(double value) {
        return settings.target() == Target.CLOSE ? Phrase.price(value).text() : Text.format("%.2f%%", 100 * value);
    }

    private static Phrase order(NightlySignal forecast, Function<NightlySignal.Order, Phrase> part) {
        return forecast.bracket() == null ? Phrase.NONE : part.apply(forecast.bracket());
    }
}
