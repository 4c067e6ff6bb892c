package io.barcast.report;

import static java.util.Objects.requireNonNullElse;

import io.barcast.backtest.BacktestReport;
import io.barcast.backtest.Conclusion;
import io.barcast.backtest.TradingRules;
import io.barcast.backtest.Verdict;
import io.barcast.forecast.Scores;
import io.barcast.queue.Job;
import io.barcast.report.html.Block;
import io.barcast.report.html.Callout;
import io.barcast.report.html.Card;
import io.barcast.report.html.Columns;
import io.barcast.report.html.Facts;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Link;
import io.barcast.report.html.Links;
import io.barcast.report.html.Page;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Prose;
import io.barcast.report.html.Tiles;
import io.barcast.report.html.Tone;
import io.barcast.report.html.Words;
import io.barcast.strategy.BacktestPlan;
import io.barcast.strategy.BacktestResult;
import io.barcast.strategy.BacktestSpec;
import io.barcast.strategy.TradePage;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A backtest: its verdict, and then the evidence. */
public final class BacktestView {
    public static final String FEATURED =
            "Trades and returns are those of the first ratio that has an edge, or else of the first that was tried.";
    private static final int UNFOLDED_SYMBOLS = 20;
    private static final int FIRST_TRADES = 10;

    private final ViewData data;
    private final Job job;
    private final BacktestResult result;
    private final int shown;
    private final Optional<PortfolioViews> portfolio;

    /** Without a ratio, it shows the first that has an edge, or else the first of all, and so never the luckiest. */
    public BacktestView(ViewData data, Job job, @Nullable Double ratio) {
        this.data = data;
        this.job = job;
        result = job.resultAs(BacktestResult.class);
        portfolio = PortfolioViews.of(result);
        List<BacktestReport.Row> sweep = result.sweep();
        shown = ratio == null
                ? sweep.indexOf(featured(sweep))
                : sweep.stream().map(BacktestReport.Row::ratio).toList().indexOf(ratio);
        InvalidInputException.require(shown >= 0, "ratio", "is not one that this backtest tried");
    }

    public static BacktestReport.Row featured(List<BacktestReport.Row> sweep) {
        return sweep.stream()
                .filter(row -> row.verdict() == Verdict.EDGE)
                .findFirst()
                .orElse(sweep.get(0));
    }

    private static Phrase verdict(@Nullable Verdict verdict) {
        return Phrase.badge(verdict == null ? "no verdict" : Words.spaced(verdict.label()), tone(verdict));
    }

    /** Of a whole backtest. */
    public static Phrase verdict(String conclusion, List<BacktestReport.Row> sweep) {
        return isScoredOnly(conclusion) ? Phrase.badge("scored only", Tone.QUIET) : verdict(overall(sweep));
    }

    private static boolean isScoredOnly(String conclusion) {
        return conclusion.equals(Conclusion.VOLATILITY);
    }

    /** Of the whole sweep, as its conclusion has it. */
    static @Nullable Verdict overall(List<BacktestReport.Row> sweep) {
        return sweep.stream()
                .map(BacktestReport.Row::verdict)
                .filter(Objects::nonNull)
                .min(Comparator.naturalOrder())
                .orElse(null);
    }

    public BacktestResult result() {
        return result;
    }

    public BacktestReport.Row row() {
        return result.sweep().get(shown);
    }

    public Callout headline() {
        return Callout.of(
                isScoredOnly(result.conclusion()) ? Tone.QUIET : tone(overall(result.sweep())), result.conclusion());
    }

    /** Without a signal, it shows the scores and what holding would have earned; a volatility model has only scores. */
    public Page page(int mostRows) {
        List<Block> blocks = new ArrayList<>(List.of(headline()));
        Optional.ofNullable(result.multipleTesting()).ifPresent(tried -> blocks.add(Prose.of(tried.sentence())));
        String model = result.model();
        boolean trades = result.signals() > 0;
        if (trades) {
            blocks.addAll(
                    portfolio.map(views -> views.trading(tiles(), charts())).orElseGet(this::trading));
        } else if (!isScoredOnly(result.conclusion())) {
            blocks.add(Card.around(charts().equity()));
        }
        if (!result.blocked().isEmpty()) {
            blocks.add(TradeViews.gates(result));
        }
        Scores scores = result.forecast();
        if (model != null && scores != null) {
            blocks.addAll(forecasts(model, scores, mostRows));
        }
        if (trades) {
            blocks.add(new Card(
                    "Returns by symbol",
                    Parts.firstRows(
                            result.symbols(),
                            mostRows,
                            rows -> portfolio
                                    .map(views -> views.symbols(rows, this::tradesOf))
                                    .orElseGet(() -> symbols(rows))),
                    result.symbols().size() > UNFOLDED_SYMBOLS));
            blocks.add(firstTrades());
        }
        Optional.ofNullable(result.versions()).map(TradeViews::versions).ifPresent(blocks::add);
        blocks.add(rules());
        blocks.addAll(Parts.skipped(result.skipped(), mostRows));
        blocks.addAll(Parts.notes(result.notes()));
        return Page.of("Backtest of " + subject(model, result.versions()), blocks)
                .tagged(Phrase.quiet(result.range().toString()))
                .generated(result.generated());
    }

    public static String subject(@Nullable String model, @Nullable List<BacktestSpec.Term> versions) {
        return versions != null && versions.size() > 1
                ? versions.size() + " versions in turn"
                : requireNonNullElse(model, "a file of signals");
    }

    private Card rules() {
        TradingRules traded = job.planAs(BacktestPlan.class).rules();
        Facts rules = portfolio
                .map(views -> views.rules(traded))
                .orElseGet(() -> Parts.fields(Json.MAPPER.valueToTree(traded)));
        return Card.of(
                "Rules",
                rules.and("File of signals", data.backtests().signalsFile(job).orElse(null)));
    }

    private BacktestCharts charts() {
        return new BacktestCharts(result, data.backtests().equity(job.id()), shown);
    }

    private List<Block> trading() {
        BacktestCharts charts = charts();
        List<Block> blocks = new ArrayList<>();
        blocks.add(Links.tabs(
                "Stop to target",
                result.sweep().stream()
                        .map(row -> Link.tab(row.name(), address(job.id(), row), row.equals(row())))
                        .toList()));
        blocks.add(tiles());
        blocks.add(Card.around(
                charts.equity(),
                Prose.note(Text.format(
                        "%s on %s over %.1f weeks. The control trades the same signals shifted in time, which shows what their timing is worth.",
                        Words.count(result.signals(), "signal"),
                        Words.count(result.symbols().size(), "symbol"),
                        result.weeks()))));
        blocks.add(Card.around(charts.drawdown()));
        blocks.add(Columns.of(Card.around(charts.sweep()), charts.costs()));
        blocks.add(Card.of(
                "Ratio sweep",
                sweep(job.id(), result.sweep()),
                risk(),
                Prose.note(
                        "At 1:3 the target is three times as far away as the stop. p is the share of control runs that did as well, at their best ratio."
                                + " A trade is ambiguous if one bar touched both its target and its stop.")));

        Optional.ofNullable(result.ensemble())
                .ifPresent(ensemble -> blocks.add(TradeViews.ensemble(ensemble, row(), shown)));
        return blocks;
    }

    private Card firstTrades() {
        String ratio = Text.number(row().ratio());
        TradePage page = data.backtests().tradesAt(job, row().ratio(), null, null, FIRST_TRADES);
        return Card.of(
                "First trades" + atRatio(),
                TradeViews.grid(
                        page.trades(),
                        result,
                        this::tradesOf,
                        trade -> Addresses.trade(job.id(), page.positionOf(trade))),
                Links.buttons(
                        "Trades",
                        List.of(Link.to("All trades", Addresses.with(Addresses.trades(job.id()), "ratio", ratio)))));
    }

    private String atRatio() {
        return portfolio.isPresent() ? "" : " at " + row().name();
    }

    private String tradesOf(String symbol) {
        return Addresses.with(Addresses.trades(job.id()), "ratio", Text.number(row().ratio()), "symbol", symbol);
    }

    private Tiles tiles() {
        BacktestReport.Row row = row();
        return Tiles.of(
                new Tiles.Tile(
                        "Net return" + atRatio(),
                        Phrase.change(row.netReturn()),
                        "95%: " + band(row.netReturnInterval())),
                new Tiles.Tile(
                        "Control",
                        Phrase.of(Text.change(row.control().medianReturn())),
                        Text.format("Its median; p = %.3f", row.control().pValue())),
                new Tiles.Tile("Buy and hold", Phrase.of(Text.change(result.buyAndHold())), "Without costs"),
                new Tiles.Tile(
                        "Trades",
                        Phrase.count(row.trades()),
                        row.netWinRate() == null ? "None was closed" : Text.share(row.netWinRate()) + " won, net"),
                new Tiles.Tile(
                        "Deepest drawdown",
                        Phrase.share(row.maxDrawdown()),
                        row.sharpe() == null ? "" : Text.format("Sharpe ratio %.2f", row.sharpe())),
                new Tiles.Tile(
                        "Break-even cost",
                        row.breakEvenCostBps() == null
                                ? Phrase.NONE
                                : Phrase.of(Text.format("%.1f bp", row.breakEvenCostBps())),
                        "On each side"));
    }

    static Grid sweep(long job, List<BacktestReport.Row> sweep) {
        return byRatio(job, sweep)
                .phrase("Verdict", row -> verdict(row.verdict()))
                .figure("Trades", row -> Phrase.count(row.trades()))
                .figure("Win rate", row -> Phrase.share(row.winRate()))
                .figure("Net win rate", row -> Phrase.share(row.netWinRate()))
                .figure("Gross return", row -> Phrase.of(Text.change(row.grossReturn())))
                .figure("Net return", row -> Phrase.change(row.netReturn()))
                .figure("95% interval", row -> Phrase.of(band(row.netReturnInterval())))
                .figure("Control", row -> Phrase.of(Text.change(row.control().medianReturn())))
                .figure("p", row -> Phrase.decimal(row.control().pValue(), 3))
                .build();
    }

    private Grid risk() {
        return byRatio(job.id(), result.sweep())
                .figure("A week", row -> Phrase.change(row.weeklyReturn()))
                .figure("Sharpe", row -> Phrase.decimal(row.sharpe(), 2))
                .figure("Drawdown", row -> Phrase.share(row.maxDrawdown()))
                .figure("Exposure", row -> Phrase.share(row.exposure()))
                .figure(
                        "Peak leverage",
                        row -> row.peakLeverage() > 1 ? Phrase.of(row.peakLeverage() + "×") : Phrase.NONE)
                .figure("Long (mean)", row -> side(row.longs()))
                .figure("Short (mean)", row -> side(row.shorts()))
                .figure("Still open", row -> Phrase.count(row.openTrades()))
                .figure("Ambiguous", row -> Phrase.share(row.ambiguous().share()))
                .figure(
                        "Settled by shorter bars",
                        row -> requireNonNullElse(row.ambiguous().settledShare(), 0.0) > 0
                                ? Phrase.share(row.ambiguous().settledShare())
                                : Phrase.NONE)
                .figure("If stop first", row -> Phrase.change(row.ambiguous().stopFirstReturn()))
                .figure("If target first", row -> Phrase.change(row.ambiguous().targetFirstReturn()))
                .build();
    }

    private static Grid.Builder<BacktestReport.Row> byRatio(long job, List<BacktestReport.Row> sweep) {
        return Grid.of(sweep).phrase("Ratio", row -> Phrase.link(row.name(), address(job, row)));
    }

    private Grid symbols(List<BacktestResult.SymbolRow> rows) {
        Grid.Builder<BacktestResult.SymbolRow> grid = Grid.of(rows)
                .phrase("Symbol", row -> Phrase.link(row.symbol(), tradesOf(row.symbol())))
                .figure(
                        "Trades at " + Conclusion.ratioName(row().ratio()),
                        row -> Phrase.count(row.trades().get(shown)))
                .figure("Buy and hold", row -> Phrase.of(Text.change(row.buyAndHold())));
        IntStream.range(0, result.sweep().size())
                .forEach(i -> grid.figure(
                        "Net at " + Conclusion.ratioName(result.sweep().get(i).ratio()),
                        row -> Phrase.change(row.netReturn().get(i))));
        return grid.build();
    }

    /** The fans are the first symbol's, so that no flattering one is picked. */
    private List<Block> forecasts(String model, Scores scores, int mostRows) {
        Map<String, Scores> groups = new LinkedHashMap<>(Map.of("all symbols", scores));
        Optional.ofNullable(result.heldOutForecast()).ifPresent(heldOut -> groups.put("held out of training", heldOut));
        List<Block> blocks = new ArrayList<>(List.of(Card.of(
                "How good the forecasts were",
                Prose.of(Tables.skill(scores)),
                ScoreViews.addScores(
                                Grid.of(List.copyOf(groups.entrySet())).text("On", Map.Entry::getKey),
                                Map.Entry::getValue)
                        .figure(
                                "Always one way",
                                group -> group.getValue().directionalAccuracy() == null
                                        ? Phrase.NONE
                                        : Phrase.share(group.getValue().baseRate()))
                        .figure(
                                "Loss in z-scores",
                                group -> Phrase.decimal(group.getValue().zScoredPinball(), 4))
                        .build(),
                PriceCharts.ofJob(
                        data,
                        job.id(),
                        model,
                        result.symbols().get(0).symbol(),
                        data.models()
                                .version(model)
                                .card()
                                .clock()
                                .endOf(result.range().to())),
                ScoreViews.calibration(groups),
                ScoreViews.CALIBRATION)));
        Map<String, Scores> bySymbol = new TreeMap<>();
        result.symbols()
                .forEach(row -> Optional.ofNullable(row.forecast()).ifPresent(own -> bySymbol.put(row.symbol(), own)));
        if (!bySymbol.isEmpty()) {
            blocks.add(ScoreViews.bySymbol("Scores by symbol", bySymbol, mostRows));
        }
        return blocks;
    }

    private static String address(long job, BacktestReport.Row row) {
        return Addresses.with(Addresses.backtest(job), "ratio", Text.number(row.ratio()));
    }

    static Phrase side(BacktestReport.Side side) {
        return side.meanNetReturn() == null
                ? Phrase.NONE
                : Phrase.of(Text.format("%,d (%s)", side.trades(), Text.change(side.meanNetReturn())));
    }

    private static String band(BacktestReport.Band band) {
        return Text.format("%+,.1f%% to %+,.1f%%", 100 * band.low(), 100 * band.high());
    }

    private static Tone tone(@Nullable Verdict verdict) {
        return verdict == Verdict.EDGE ? Tone.GOOD : verdict == Verdict.NO_EDGE ? Tone.QUIET : Tone.WARNING;
    }
}
