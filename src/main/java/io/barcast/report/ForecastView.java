package io.barcast.report;

import static java.util.Objects.requireNonNullElse;

import io.barcast.backtest.NightlySignal;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Target;
import io.barcast.queue.Job;
import io.barcast.report.html.Block;
import io.barcast.report.html.Callout;
import io.barcast.report.html.Card;
import io.barcast.report.html.Field;
import io.barcast.report.html.Form;
import io.barcast.report.html.Link;
import io.barcast.report.html.Links;
import io.barcast.report.html.Page;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Prose;
import io.barcast.report.html.Tone;
import io.barcast.report.html.Words;
import io.barcast.strategy.ForecastResult;
import io.barcast.strategy.NightlyForecast;
import io.barcast.support.NotFoundException;
import io.barcast.support.Text;
import io.barcast.training.ModelVersion;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One night's forecasts: the signals, one symbol's fans, and how the model's earlier nights turned out. */
public final class ForecastView {
    private static final int EARLIER_ROWS = 20;

    private final ViewData data;
    private final long job;
    private final ForecastResult result;
    private final ModelVersion model;

    public ForecastView(ViewData data, Job job) {
        this.data = data;
        this.job = job.id();
        result = job.resultAs(ForecastResult.class);
        model = data.models().version(result.model());
    }

    public Callout headline() {
        Hyperparameters settings = model.card().settings();
        List<NightlySignal> all = result.forecasts();
        String source = Text.format(
                "%s looks %s ahead from the close of %s.", result.model(), horizon(settings), result.asOf());
        if (settings.target() != Target.CLOSE) {
            return new Callout(
                    Tone.QUIET,
                    "Volatility forecasts for " + Words.count(all.size(), "symbol"),
                    source + " They serve as a gate, and make no signal.");
        }
        long signals = all.stream().filter(SignalGrids::isSignal).count();
        long blocked = all.stream().filter(one -> !one.blockedBy().isEmpty()).count();
        return new Callout(
                signals > 0 ? Tone.BUSY : Tone.QUIET,
                (signals > 0 ? Words.count(signals, "signal") : "No signal") + " among "
                        + Words.count(all.size(), "symbol"),
                source
                        + (blocked > 0 ? " Gates blocked " + Words.count(blocked, "signal") + "." : "")
                        + (signals > 0
                                ? " A trade would enter at the next open."
                                : blocked > 0 ? "" : " No median move is large enough to trade."));
    }

    /** The first few signals and blocked signals, for a page about several models. */
    public Card brief(int mostRows) {
        List<NightlySignal> notable = SignalGrids.ranked(result).stream()
                .filter(one -> SignalGrids.isSignal(one) || !one.blockedBy().isEmpty())
                .limit(mostRows)
                .toList();
        Callout headline = headline();
        List<Block> blocks = new ArrayList<>(List.of(Prose.of(
                Phrase.of(headline.title() + ". " + headline.text() + " "),
                result.generated() ? Page.GENERATED : Phrase.of(""))));
        if (!notable.isEmpty()) {
            blocks.add(new SignalGrids(
                            model.card().settings(), model.card().calendar().zone())
                    .night(job, notable));
        }
        blocks.add(Links.buttons("Forecast " + job, List.of(Link.to("Open the forecast", Addresses.forecast(job)))));
        return Card.of(model.ref().name() + ", as of " + result.asOf(), blocks);
    }

    /** Without a symbol, it shows the one with the strongest signal. */
    public Page page(@Nullable String symbol, int mostRows) {
        List<NightlySignal> ranked = SignalGrids.ranked(result);
        String shown = requireNonNullElse(symbol, ranked.get(0).symbol());
        List<String> symbols =
                result.forecasts().stream().map(NightlySignal::symbol).toList();
        if (!symbols.contains(shown)) {
            throw new NotFoundException("job " + job + " made no forecast for " + shown);
        }
        var grids =
                new SignalGrids(model.card().settings(), model.card().calendar().zone());
        List<NightlyForecast> earlier = earlier(shown);
        List<Block> blocks = new ArrayList<>();
        blocks.add(headline());
        blocks.add(Form.filter(
                Addresses.forecast(job),
                Field.choice("symbol", "Symbol", null, symbols).holding(shown)));
        blocks.add(Card.around(PriceCharts.of(data.market(), shown, fans(shown, earlier))));
        blocks.add(Card.of("Every symbol", Parts.firstRows(ranked, mostRows, rows -> grids.night(job, rows))));
        if (!earlier.isEmpty()) {
            blocks.add(Card.of(
                    "Nightly forecasts for " + shown,
                    grids.history(earlier.subList(0, Math.min(earlier.size(), EARLIER_ROWS)))));
        }
        blocks.addAll(LiveView.blocks(data, model.ref().name()));
        blocks.addAll(Parts.skipped(result.skipped(), mostRows));
        blocks.addAll(Parts.notes(result.notes()));
        return Page.of("Forecast of " + result.model(), blocks)
                .tagged(Phrase.quiet("as of " + result.asOf()))
                .generated(result.generated());
    }

    private static String horizon(Hyperparameters settings) {
        return switch (settings.interval()) {
            case MINUTE, FIVE_MINUTES, FIFTEEN_MINUTES, THIRTY_MINUTES, HOUR ->
                Words.count((long) settings.horizon() * settings.interval().seconds() / 60, "trading minute");
            case DAY -> Words.count(settings.horizon(), "trading day");
            case WEEK -> Words.count(settings.horizon(), "week");
        };
    }

    /** Newest first, and only those of versions that forecast the same thing. */
    private List<NightlyForecast> earlier(String symbol) {
        Map<String, Boolean> alike = new HashMap<>();
        return data
                .forecasts()
                .forecasts(model.ref().toString(), symbol, null, result.asOf(), PriceCharts.BARS)
                .stream()
                .filter(one -> alike.computeIfAbsent(
                        one.model(),
                        version -> data.models()
                                .version(version)
                                .card()
                                .settings()
                                .forecastsLike(model.card().settings())))
                .toList();
    }

    private List<Fan> fans(String symbol, List<NightlyForecast> earlier) {
        return Stream.concat(earlier.stream().map(NightlyForecast::job).filter(other -> other != job), Stream.of(job))
                .flatMap(each -> data.forecasts().madeBy(each, symbol).stream())
                .map(forecasts -> new Fan(forecasts, 0, model.card().settings()))
                .sorted(Comparator.comparingLong(Fan::time))
                .toList();
    }
}
