package io.barcast.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.barcast.backtest.NightlySignal;
import io.barcast.job.Job;
import io.barcast.job.JobKind;
import io.barcast.market.DateRange;
import io.barcast.model.Forecasts;
import io.barcast.model.Hyperparameters;
import io.barcast.model.Scores;
import io.barcast.store.ModelVersion;
import io.barcast.store.StoredSeries;
import io.barcast.store.Stores;
import io.barcast.support.Json;
import io.barcast.support.Text;
import io.barcast.task.BacktestResult;
import io.barcast.task.ForecastResult;
import io.barcast.task.Skipped;
import io.barcast.task.TrainResult;
import io.quarkus.qute.Engine;
import io.quarkus.qute.HtmlEscaper;
import io.quarkus.qute.ReflectionValueResolver;
import io.quarkus.qute.Template;
import io.quarkus.qute.Variant;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One job as a single HTML file that loads nothing else. */
public final class HtmlReport {
    /** A part of the page. {@code folded} keeps a long table shut until it is asked for. */
    public record Section(
            String title, List<String> paragraphs, List<Chart> charts, List<Table> tables, boolean folded) {}

    private final Stores stores;
    private final List<Section> sections = new ArrayList<>();

    HtmlReport(Stores stores) {
        this.stores = stores;
    }

    String render(Job job, @Nullable ModelVersion model) {
        String title;
        String headline;
        List<Skipped> skipped;
        if (job.kind() == JobKind.BACKTEST) {
            BacktestResult result = job.resultAs(BacktestResult.class);
            title = "Backtest of " + requireNonNullElse(result.model(), "a file of signals") + ", " + result.range();
            headline = result.conclusion();
            skipped = result.skipped();
            addBacktest(job, result, model);
        } else if (job.kind() == JobKind.FORECAST) {
            ForecastResult result = job.resultAs(ForecastResult.class);
            long signals = result.forecasts().stream()
                    .filter(row -> row.signal() != NightlySignal.Side.NONE)
                    .count();
            title = "Forecast of " + result.model() + " as of " + result.asOf();
            headline = signals + " of " + result.forecasts().size() + " symbols have a signal.";
            skipped = result.skipped();
            add("Forecasts", List.of(), fan(job, requireNonNull(model)), Tables.forecasts(result));
        } else {
            TrainResult result = job.resultAs(TrainResult.class);
            title = "Training of " + result.model();
            headline = Tables.training(result);
            skipped = result.skipped();
            add(
                    "Validation",
                    List.of(Tables.skill(result.validation())),
                    List.of(Charts.learning(result.curve())),
                    Tables.coverage(result.validation()));
        }
        if (!skipped.isEmpty()) {
            addFolded("Skipped symbols", Tables.skipped(skipped));
        }
        return template()
                .data("title", title)
                .data("headline", headline)
                .data(
                        "generated",
                        requireNonNull(job.result()).path("generated").asBoolean())
                .data("sections", sections)
                .data("job", job.id())
                .data("spec", Json.pretty(requireNonNull(job.resolved())))
                .render();
    }

    private void addBacktest(Job job, BacktestResult result, @Nullable ModelVersion model) {
        List<String> paragraphs = new ArrayList<>();
        paragraphs.add(Text.format(
                "%,d signals on %d symbols over %.1f weeks. Buying and holding them returned %s. The control is the median"
                        + " return of the same signals shifted in time, and p the share of shifts that did as well.",
                result.signals(), result.symbols().size(), result.weeks(), Text.change(result.buyAndHold())));
        paragraphs.addAll(result.notes());
        add(
                "Trading",
                paragraphs,
                List.of(Charts.equity(stores.backtests().equity(job.id()), result)),
                Tables.sweep(result),
                Tables.risk(result));
        Scores scores = result.forecast();
        if (model != null && scores != null) {
            add("Forecasts", List.of(Tables.skill(scores)), fan(job, model), Tables.coverage(scores));
        }
        addFolded("Net return of each symbol", Tables.symbols(result));
    }

    /** The first symbol's, so that no flattering one is picked. */
    private List<Chart> fan(Job job, ModelVersion model) {
        Hyperparameters settings = model.card().settings();
        return stores.forecasts().symbols(job.id()).stream()
                .limit(1)
                .map(symbol -> {
                    Forecasts forecasts =
                            stores.forecasts().read(job.id(), symbol).orElseThrow();
                    LocalDate last = settings.interval().dateOf(forecasts.time()[forecasts.size() - 1]);
                    StoredSeries series = stores.bars().find(symbol, settings.interval());
                    var range = new DateRange(last, last.plusWeeks(settings.horizon()));
                    return Charts.fan(
                            stores.bars().loadFor(series, range, settings, /* wholeHistory= */ false),
                            forecasts,
                            settings);
                })
                .toList();
    }

    private void add(String title, List<String> paragraphs, List<Chart> charts, Table... tables) {
        sections.add(new Section(title, paragraphs, charts, List.of(tables), false));
    }

    private void addFolded(String title, Table table) {
        sections.add(new Section(title, List.of(), List.of(), List.of(table), true));
    }

    private static Template template() {
        Engine engine = Engine.builder()
                .addDefaults()
                .addValueResolver(new ReflectionValueResolver())
                .addResultMapper(new HtmlEscaper(List.of(Variant.TEXT_HTML)))
                .removeStandaloneLines(true)
                .build();
        try (InputStream in = requireNonNull(HtmlReport.class.getResourceAsStream("report.html"))) {
            return engine.parse(new String(in.readAllBytes(), UTF_8), Variant.forContentType(Variant.TEXT_HTML));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
