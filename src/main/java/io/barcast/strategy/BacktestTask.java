package io.barcast.strategy;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.barcast.backtest.Backtest;
import io.barcast.backtest.BacktestReport;
import io.barcast.backtest.Backtester;
import io.barcast.backtest.Conclusion;
import io.barcast.backtest.Ensemble;
import io.barcast.backtest.EnsembleReport;
import io.barcast.backtest.Fills;
import io.barcast.backtest.MultipleTesting;
import io.barcast.backtest.Screening;
import io.barcast.backtest.SymbolTrades;
import io.barcast.backtest.TradingRules;
import io.barcast.bars.ReferenceSeries;
import io.barcast.bars.Skipped;
import io.barcast.bars.StoredSeries;
import io.barcast.bars.SymbolSelection;
import io.barcast.forecast.ModelRef;
import io.barcast.forecast.Scores;
import io.barcast.forecast.Target;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.queue.ChildJob;
import io.barcast.queue.JobContext;
import io.barcast.queue.JobType;
import io.barcast.queue.Publication;
import io.barcast.queue.Task;
import io.barcast.support.Source;
import io.barcast.training.ModelInputs;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Trades a model's forecasts or a file of signals, one symbol at a time. */
public final class BacktestTask implements Task<BacktestSpec, BacktestPlan, BacktestResult> {
    public static final JobType<BacktestSpec, BacktestPlan, BacktestResult> TYPE = new JobType<>(
            BacktestSpec.KIND,
            BacktestSpec.class,
            BacktestPlan.class,
            BacktestResult.class,
            (jdbi, environment) -> new BacktestTask(Stores.on(jdbi)));

    private final Stores stores;

    BacktestTask(Stores stores) {
        this.stores = stores;
    }

    @Override
    public BacktestPlan plan(BacktestSpec spec, List<Source> files) {
        return new BacktestPlanner(stores).plan(spec, files);
    }

    @Override
    public List<ChildJob> split(long job, BacktestPlan plan, int shards) {
        return new ShardTask(stores).shardsOf(plan, shards);
    }

    @Override
    public Publication<BacktestResult> run(BacktestPlan plan, JobContext context) {
        DateRange range = plan.range();
        TradingRules strategy = plan.rules();
        var screening = new Screening(
                new ReferenceSeries(stores.bars()).gates(strategy, range.to(), /* tonight= */ false),
                strategy.members().size());
        var forecasts = new JobForecasts(stores, context, plan.reusesForecasts());
        Interval ofSignals = plan.interval();
        ModelPredictions model =
                ofSignals == null ? new ModelPredictions(stores, plan, forecasts, unused -> true) : null;
        PredictionSource source = ofSignals == null
                ? requireNonNull(model)
                : FilePredictions.of(
                        stores.bars(), plan, ofSignals, context.files().get(0));
        SymbolSelection selection = source.selection();
        List<StoredSeries> all = selection.series();
        if (all.isEmpty()) {
            throw Skipped.all("from", "too few bars", selection.skipped());
        }
        Advisers advisers = forecasts.ask(strategy, range, selection.usedSymbols());
        boolean generated = selection.anyGenerated() || (model != null && model.generated());
        List<String> notes = notes(plan, generated);
        notes.addAll(advisers.notes(selection.usedSymbols()));
        List<StoredSeries> read = new ArrayList<>(all);
        read.addAll(new ReferenceSeries(stores.bars()).ofGates(strategy));
        notes.addAll(
                model == null
                        ? stores.bars().health().notes(read, range, 0)
                        : ModelInputs.healthNotes(stores.bars(), model.card(), read, range));

        Interval interval = all.get(0).interval();
        var engine = plan.engine(all.get(0).clock(), all.size());
        Backtester backtest = Backtester.of(engine, source.lookBack(), plan.seed());
        var shorter = new ShorterBars(stores.bars(), strategy, interval, range);
        Map<String, Scores> scores =
                model == null ? Map.of() : model.scorecard().bySymbol();
        Map<String, Double> buyAndHold = new LinkedHashMap<>();
        for (StoredSeries series : all) {
            context.progress().report("backtesting", buyAndHold.size(), all.size());
            Bars bars = source.bars(series);
            Screening.Screened screened = screening.apply(bars, source.calls(bars), advisers.on(series.symbol()));
            backtest.add(bars, shorter.behind(bars), screened);
            buyAndHold.put(bars.symbol(), bars.close()[bars.size() - 1] / bars.open()[0] - 1);
        }
        List<SymbolTrades> trades = backtest.trades();
        List<BacktestResult.SymbolRow> symbols = BacktestResult.SymbolRow.of(buyAndHold, trades, scores);

        notes.addAll(backtest.warnings());
        boolean inSample = plan.inSample();
        BacktestReport report = backtest.report(inSample);
        Ensemble ensemble = strategy.ensemble();
        boolean tradable = model == null || model.card().settings().target() == Target.CLOSE;
        var result = new BacktestResult(
                tradable ? Conclusion.of(report, screening.blocked()) : Conclusion.VOLATILITY,
                plan.model(),
                plan.versions(),
                interval,
                selection.calendar().name(),
                selection.calendar().zone().getId(),
                range,
                model == null ? null : model.scorecard().scores(),
                model == null ? null : model.scorecard().scoresOf(model.card().heldOut()),
                report.sweep(),
                MultipleTesting.of(report.sweep(), stores.backtests().judgedWithin(range, generated)),
                report.signals(),
                screening.declined(),
                screening.blocked(),
                ensemble != null && backtest instanceof Backtest brackets
                        ? EnsembleReport.of(
                                requireNonNullElse(plan.model(), "signals"), ensemble, screening, brackets, report)
                        : null,
                report.capital(),
                report.weeks(),
                report.blocks(),
                report.buyAndHold(),
                symbols,
                selection.skipped(),
                forecasts.reused(),
                inSample,
                generated,
                notes);
        context.progress().log(result.conclusion());
        return transaction -> {
            forecasts.publish(transaction);
            BacktestStore.add(transaction, context.job(), backtest.equity(), trades, strategy.roundTripCost());
            if (result.multipleTesting() != null) {
                BacktestStore.markJudged(transaction, context.job(), range, generated);
            }
            return result;
        };
    }

    private List<String> notes(BacktestPlan plan, boolean generated) {
        List<String> notes = new ArrayList<>();
        notes.add(
                generated
                        ? "These figures rest on generated bars, and say nothing about real markets."
                        : "Symbols picked with hindsight flatter these returns, and buy-and-hold too.");
        if (plan.rules().fills() != Fills.STOP_FIRST) {
            notes.add(
                    "This fill rule pays even random signals; compare the result with the control and with stop-first.");
        }
        String model = plan.model();
        if (model != null && plan.versions() == null) {
            stores.promotions().history(ModelRef.parse(model).name()).stream()
                    .filter(promotion -> promotion.model().equals(model))
                    .flatMap(promotion -> Stream.ofNullable(promotion.contest()))
                    .filter(contest -> contest.range().overlaps(plan.range()))
                    .forEach(contest -> notes.add(model + " was promoted for its score from " + contest.range()
                            + ", which flatters it a little on those dates."));
        }
        return notes;
    }
}
