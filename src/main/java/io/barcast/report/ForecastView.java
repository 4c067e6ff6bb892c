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
import io.barcast.strategy.BookState;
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
        String source =
                Text.format("%s looks %s ahead from the close of %s.", result.model(), horizon(settings), closeOf())
                        + result.shortfall().map(sentence -> " " + sentence).orElse("")
                        + (result.late() ? " It was made too late to be traded." : "");
        boolean whole = result.skipped().isEmpty();
        if (settings.target() != Target.CLOSE) {
            return new Callout(
                    whole ? Tone.QUIET : Tone.WARNING,
                    "Volatility forecasts for " + Words.count(all.size(), "symbol"),
                    source + " They serve as a gate, and make no signal.");
        }
        BookState book = result.book();
        String noun = book == null ? "signal" : "order";
        long count = book == null
                ? all.stream().filter(SignalGrids::isSignal).count()
                : book.orders().size();
        long blocked = all.stream().filter(one -> !one.blockedBy().isEmpty()).count();
        String why = book == null
                ? BookViews.reasons(all.stream().flatMap(one -> Stream.ofNullable(one.reason())))
                : BookViews.whyNone(book);
        return new Callout(
                !whole ? Tone.WARNING : count > 0 ? Tone.BUSY : Tone.QUIET,
                (count > 0 ? Words.count(count, noun) : "No " + noun) + " among " + Words.count(all.size(), "symbol"),
                (source + (blocked > 0 ? " Gates blocked " + Words.count(blocked, "signal") + "." : "") + " "
                                + (count > 0
                                        ? "A trade enters at the next open, and its target and stop hang from that fill."
                                        : why))
                        .strip());
    }

    /** The first few signals and blocked signals, for a page about several models. */
    public Card brief(int mostRows) {
        List<NightlySignal> notable = SignalGrids.ranked(result).stream()
                .filter(one -> SignalGrids.isSignal(one) || !one.blockedBy().isEmpty())
                .limit(mostRows)
                .toList();
        Callout headline = headline();
        List<Block> blocks = new ArrayList<>(List.of(Prose.of(
                Phrase.of(
                        headline.title() + ". " + headline.text() + " ",
                        result.skipped().isEmpty() ? Tone.PLAIN : Tone.WARNING),
                result.generated() ? Page.GENERATED : Phrase.of(""))));
        BookState book = result.book();
        if (book != null && !book.orders().isEmpty()) {
            blocks.addAll(Parts.firstRows(
                    book.orders(),
                    mostRows,
                    rows -> BookViews.orders(rows, book.zone()).build()));
        } else if (book == null && !notable.isEmpty()) {
            blocks.add(new SignalGrids(
                            model.card().settings(), model.card().calendar().zone())
                    .night(job, notable));
        }
        blocks.add(Links.buttons("Forecast " + job, List.of(Link.to("Open the forecast", Addresses.forecast(job)))));
        return Card.of(
                (result.strategy() == null ? model.ref().name() : "Strategy " + result.strategy()) + ", as of "
                        + closeOf(),
                blocks);
    }

    /** Without a symbol, it shows the one with the strongest signal. */
    public Page page(@Nullable String symbol, int mostRows) {
        List<Block> blocks = new ArrayList<>(List.of(headline()));
        if (result.book() != null) {
            blocks.addAll(BookViews.blocks(result.book(), mostRows));
        }
        if (!result.forecasts().isEmpty()) {
            blocks.addAll(forecasts(symbol, mostRows));
        }
        blocks.addAll(LiveView.blocks(data, model.ref().name()));
        blocks.addAll(Parts.skipped(result.skipped(), mostRows));
        blocks.addAll(Parts.notes(result.notes()));
        Page page = Page.of("Forecast of " + result.model(), blocks)
                .tagged(Phrase.quiet("as of " + closeOf()))
                .generated(result.generated());
        if (result.strategy() != null) {
            return page.tagged(Phrase.link("strategy " + result.strategy(), Addresses.strategy(result.strategy())));
        }
        return result.live() ? page : page.tagged(Phrase.badge("what-if", Tone.QUIET));
    }

    private String closeOf() {
        return result.time() == null
                ? result.asOf().toString()
                : Words.stamp(result.time().toString(), model.card().calendar().zone());
    }

    private List<Block> forecasts(@Nullable String symbol, int mostRows) {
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
        return blocks;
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
                .map(forecasts ->
                        new Fan(forecasts, forecasts.size() - 1, model.card().settings()))
                .sorted(Comparator.comparingLong(Fan::time))
                .toList();
    }
}
