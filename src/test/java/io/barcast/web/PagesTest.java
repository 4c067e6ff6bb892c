package io.barcast.web;

import static io.barcast.web.Visitor.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.barcast.backtest.BacktestReport;
import io.barcast.backtest.Conclusion;
import io.barcast.backtest.NightlySignal;
import io.barcast.forecast.Provenance;
import io.barcast.forecast.Scores;
import io.barcast.queue.Job;
import io.barcast.queue.JobLogs;
import io.barcast.queue.JobQuery;
import io.barcast.queue.JobState;
import io.barcast.queue.Lease;
import io.barcast.queue.schedule.ScheduleSpec;
import io.barcast.report.BacktestView;
import io.barcast.report.Export;
import io.barcast.report.html.Phrase;
import io.barcast.strategy.BacktestResult;
import io.barcast.strategy.BookState;
import io.barcast.strategy.ForecastResult;
import io.barcast.strategy.LiveRecord;
import io.barcast.strategy.NightlyForecast;
import io.barcast.support.Text;
import io.barcast.testing.Samples;
import io.barcast.testing.Shown;
import io.barcast.testing.TestApp;
import io.barcast.testing.TestDatabases;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PagesTest {
    private static final Pattern LINK = Pattern.compile("href=\"(/[^\"#]*)");

    private static TestApp app;
    private static Showcase jobs;
    private static DashboardServer server;
    private static Visitor operator;

    @BeforeAll
    static void fillAndServe() {
        app = new TestApp();
        jobs = Showcase.fill(app, 8);
        server = new DashboardServer(app.barcast, Map.of("BARCAST_TOKEN", "secret"));
        operator = new Visitor(server.url).signIn("secret");
    }

    @AfterAll
    static void stop() {
        server.close();
        app.close();
    }

    private static String report(long job) {
        return Samples.text(app.barcast.exports().export(job, Export.REPORT));
    }

    /** Reads every page and download that links lead to, but for the many that differ only in a symbol or a place. */
    private static Set<String> crawl(Visitor visitor) {
        Deque<String> waiting = new ArrayDeque<>(List.of("/"));
        Set<String> seen = new HashSet<>(waiting);
        while (!waiting.isEmpty()) {
            String path = waiting.poll();
            String body = visitor.read(path);
            if (body.startsWith("<!DOCTYPE")) {
                assertThat(text(body)).as(path).doesNotContainPattern("\\b(NaN|Infinity|Optional)\\b|\\bnull[^,]");
                LINK.matcher(body)
                        .results()
                        .map(link -> link.group(1).replace("&amp;", "&"))
                        .filter(link ->
                                seen.add(link.replaceAll("(symbol|after|like|from|to)=[^&]*|(/trades/)\\d+", "$1$2")))
                        .forEach(waiting::add);
            }
        }
        return seen;
    }

    @Test
    void everyLinkLeadsToAPage() {
        assertThat(crawl(operator))
                .contains(
                        "/models/daily/1",
                        "/models/daily/1/export",
                        "/strategies/swing",
                        "/forecasts/record/daily",
                        "/forecasts/" + jobs.forecast(),
                        "/backtests/" + jobs.volatility(),
                        "/backtests/" + jobs.backtest() + "/trades/",
                        "/jobs/" + jobs.sweep() + "/export/report",
                        "/data/upload");
    }

    @Test
    void anEmptyInstallationSaysWhatToDoFirst() {
        try (var empty = new TestApp();
                var its = new DashboardServer(empty.barcast, Map.of("BARCAST_TOKEN", "secret"))) {
            Visitor visitor = new Visitor(its.url).signIn("secret");

            assertThat(crawl(visitor)).contains("/jobs/new", "/data/upload");
            assertThat(visitor.read("/")).contains("barcast demo");
            assertThat(Stream.of("/jobs", "/models", "/forecasts", "/backtests", "/data")
                            .map(visitor::read))
                    .allSatisfy(page -> assertThat(page).contains("class=\"empty\"", "button primary"));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1, /models/m/1 /forecasts/3 /backtests/6 /jobs/6/export/report",
        "3, /models/daily/2 /models/silent/1 /models/paper/1 /backtests/16 /jobs/16/export/report"
    })
    void allThatAnEarlierReleaseStoredIsShown(int schema, String pages) {
        try (var old = new TestApp(TestDatabases.released(schema));
                var its = new DashboardServer(old.barcast, Map.of("BARCAST_TOKEN", "secret"))) {
            assertThat(crawl(new Visitor(its.url).signIn("secret"))).contains(pages.split(" ", -1));
        }
    }

    @Test
    void theOverviewSaysThatLastNightFailedAndWhy() {
        assertThat(text(operator.read("/")))
                .contains(
                        "Something needs attention",
                        "The last run of nightly",
                        "unknown model 'nobody'",
                        "2024-12-31",
                        "trading days behind");
    }

    @Test
    void aBacktestStartsWithItsVerdictAndItsReportSaysTheSame() {
        BacktestResult result = app.barcast.jobs().get(jobs.backtest()).resultAs(BacktestResult.class);
        String report = report(jobs.backtest());

        assertThat(List.of(operator.read("/backtests/" + jobs.backtest()), report))
                .allSatisfy(page -> assertThat(text(page))
                        .containsSubsequence(
                                "Generated data",
                                result.conclusion().split(":", -1)[0],
                                Text.change(
                                        BacktestView.featured(result.sweep()).netReturn()),
                                "Equity after costs",
                                "control, middle 95%",
                                "Drawdown",
                                "Net return by cost",
                                "member@1",
                                "The ensemble's vote",
                                "held out of training",
                                "Forecasts for A",
                                "Returns by symbol",
                                "First trades",
                                "daily@2"));
        assertThat(report)
                .doesNotContainPattern("(href|src|action)=\"(?!data:)")
                .doesNotContain("unsafe-inline");
    }

    @Test
    void aBacktestsPageAndReportShowItsStoredFigures() {
        Job job = app.barcast.jobs().get(jobs.backtest());
        BacktestResult result = job.resultAs(BacktestResult.class);
        BacktestReport.Row row = BacktestView.featured(result.sweep());
        int place = result.sweep().indexOf(row);
        List<String> firstReturns = app.export(job, Export.TRADES).stream()
                .filter(trade -> Double.parseDouble(trade.get("ratio")) == row.ratio())
                .limit(10)
                .map(trade -> Text.change(Double.parseDouble(trade.get("netReturn"))))
                .toList();

        for (String html : List.of(operator.read("/backtests/" + job.id()), report(job.id()))) {
            Shown page = Shown.in(html);
            assertThat(page.tile("Net return")).isEqualTo(Text.change(row.netReturn()));
            assertThat(page.tile("Control")).isEqualTo(Text.change(row.control().medianReturn()));
            assertThat(Shown.last(page.line("Equity after costs", "signals"))).isCloseTo(row.netReturn(), within(1e-6));
            assertThat(Shown.last(page.line("Equity after costs", "buy and hold")))
                    .isCloseTo(result.buyAndHold(), within(1e-6));
            assertThat(Collections.min(page.line("Drawdown", "signals"))).isCloseTo(-row.maxDrawdown(), within(1e-6));
            assertThat(page.line("Net return by cost", Conclusion.ratioName(row.ratio())))
                    .isEqualTo(row.byCost().stream()
                            .map(BacktestReport.CostPoint::netReturn)
                            .toList());
            assertThat(page.card("Ratio sweep").column("Trades"))
                    .isEqualTo(result.sweep().stream()
                            .map(one -> Text.format("%,d", one.trades()))
                            .toList());
            assertThat(page.card("Ensemble").column("What it adds"))
                    .isEqualTo(result.ensemble().members().stream()
                            .map(member -> Text.change(member.contribution().get(place)))
                            .toList());
            assertThat(page.card("How good").column("Loss against seasonal"))
                    .containsExactly(againstSeasonal(result.forecast()), againstSeasonal(result.heldOutForecast()));
            assertThat(page.card("Returns by symbol").column("Net at " + Conclusion.ratioName(row.ratio())))
                    .isEqualTo(result.symbols().stream()
                            .map(symbol -> Text.change(symbol.netReturn().get(place)))
                            .toList());
            assertThat(page.card("First trades").column("Net return"))
                    .hasSize(10)
                    .isEqualTo(firstReturns);
        }
    }

    private static String againstSeasonal(Scores scores) {
        return Text.format("%.4f×", scores.pinball() / scores.seasonalPinball());
    }

    @Test
    void aForecastsPageShowsTheLiveRecordsFigures() {
        LiveRecord record = app.barcast.forecasts().liveRecord("daily");
        Shown live = Shown.in(operator.read("/forecasts/" + jobs.forecast())).card("Live record of daily");

        assertThat(live.tile("Paper trading"))
                .isEqualTo(Text.change(record.paperTrading().netReturn()));
        assertThat(live.tile("Loss against seasonal")).isEqualTo(againstSeasonal(record.scores()));
        assertThat(live.tile("Drift")).isEqualTo(Text.format("%+.3f", record.drift()));
        assertThat(live.line("Each night's loss", "model"))
                .isNotEmpty()
                .isEqualTo(
                        record.days().stream().map(LiveRecord.Day::relativeLoss).toList());
    }

    @Test
    void aVersionsPagesShowWhatItsTrainingRecorded() {
        Provenance trained = app.barcast.models().get("daily@1").provenance();
        Scores scores = trained.validation();
        Shown version = Shown.in(operator.read("/models/daily/1"));

        assertThat(version.tile("Loss against seasonal")).isEqualTo(againstSeasonal(scores));
        assertThat(version.shares("By channel", "Layer 2"))
                .isEqualTo(Arrays.stream(trained.attention().byChannel().get(1))
                        .mapToObj(share -> Text.format("%.1f", 100 * share))
                        .toList());
        assertThat(version.card("Validation by symbol").column("Loss against seasonal"))
                .isNotEmpty()
                .isEqualTo(new TreeMap<>(trained.validationBySymbol())
                        .values().stream().map(PagesTest::againstSeasonal).toList());
        assertThat(version.line("Calibration error", "daily@1"))
                .isEqualTo(Shown.in(operator.read("/models/daily")).line("Calibration error", "version 1"))
                .isEqualTo(IntStream.range(0, scores.quantiles().size())
                        .mapToObj(i ->
                                scores.coverage().get(i) - scores.quantiles().get(i))
                        .toList());
    }

    @Test
    void pagesOfTradesHoldEveryTradeOfTheirRatioOnce() {
        List<String> entries = new ArrayList<>();
        Optional<String> next = Optional.of("/backtests/" + jobs.backtest() + "/trades?ratio=0");
        while (next.isPresent()) {
            String page = operator.read(next.get());
            Pattern.compile("symbol=(\\w)\" .*?signal of ([\\d-]+)")
                    .matcher(page)
                    .results()
                    .forEach(row -> entries.add(row.group(1) + row.group(2)));
            next = Pattern.compile("href=\"([^\"]*)\">Next page")
                    .matcher(page)
                    .results()
                    .findFirst()
                    .map(link -> link.group(1).replace("&amp;", "&"));
        }

        assertThat(entries)
                .hasSizeGreaterThan(Paging.ROWS)
                .isEqualTo(app.export(app.barcast.jobs().get(jobs.backtest()), Export.TRADES).stream()
                        .filter(trade -> trade.get("ratio").equals("0"))
                        .map(trade -> trade.get("symbol") + trade.get("signalTime"))
                        .toList());
    }

    @Test
    void aStrategysPageShowsItsBook() {
        BookState book = app.barcast.strategies().get("swing", null).state();
        String page = operator.read("/strategies/swing");

        assertThat(Shown.in(page).tile("Equity")).isEqualTo(Text.format("%,.2f", book.equity()));
        assertThat(text(page))
                .containsSubsequence(
                        "too late to place",
                        "Open positions",
                        Phrase.price(book.positions().get(0).target()).text(),
                        "Latest trades");
    }

    @Test
    void aForecastShowsItsOrdersAndHowEarlierNightsTurnedOut() {
        NightlySignal signal =
                app.barcast.jobs().get(jobs.forecast()).resultAs(ForecastResult.class).forecasts().stream()
                        .filter(one -> one.bracket() != null)
                        .findFirst()
                        .orElseThrow();
        NightlyForecast earliest = app.stores
                .nightly()
                .list("daily", signal.symbol(), null, null, 8)
                .get(7);

        assertThat(text(operator.read("/forecasts/" + jobs.forecast() + "?symbol=" + signal.symbol())))
                .containsSubsequence(
                        "Forecasts for " + signal.symbol(),
                        Text.change(signal.distanceTo(signal.bracket().target())),
                        Text.change(signal.distanceTo(signal.bracket().stop())),
                        "to come",
                        Phrase.price(earliest.actual()).text(),
                        "Live record of daily",
                        "Drift");
    }

    @Test
    void versionsStandSideBySideAndArePromotedAndRolledBack() {
        assertThat(text(operator.read("/models/daily")))
                .containsSubsequence("Forecasts use daily@2", "Side by side", "dropout 0 0.1", "Calibration error");

        assertThat(text(operator.submit("/models/daily/1/promote").body()))
                .contains("Forecasts use daily@1", "promoted by hand");
        String rollBack = "/models/daily/rollback?seen="
                + app.barcast.models().promotions("daily").size();
        assertThat(operator.read("/models/daily")).contains(rollBack);
        assertThat(text(operator.submit(rollBack).body())).contains("Forecasts use daily@2");
        assertThat(text(operator.submit(rollBack).body())).contains("rolled back meanwhile, and now means daily@2");
        assertThat(operator.submit("/models/member/rollback").statusCode()).isEqualTo(409);
    }

    @Test
    void aFormBecomesASpecAndARefusedOneKeepsWhatWasTyped() {
        String[] fields = {
            "kind",
            "train",
            "preset",
            "orion",
            "symbols",
            "a, b",
            "overrides.maxSteps",
            "7",
            "spec",
            "overrides: {layers: 1}",
            "model",
            "mine"
        };
        long id = Long.parseLong(
                operator.submit("/jobs/new?form=train", fields).uri().getPath().replace("/jobs/", ""));
        assertThat(app.barcast.jobs().get(id).spec())
                .isEqualTo(Samples.spec(
                                "kind: train\npreset: orion\nmodel: mine\nsymbols: [A, B]\noverrides: {maxSteps: 7, layers: 1}")
                        .toJson());

        operator.submit("/jobs/" + id + "/cancel");
        assertThat(text(operator.submit("/jobs/" + id + "/retry").body())).contains("Waiting for a free worker");
        app.barcast.jobs().cancel(id);

        fields[7] = "0";
        HttpResponse<String> refused = operator.submit("/jobs/new?form=train", fields);
        assertThat(refused.statusCode()).isEqualTo(400);
        assertThat(refused.body())
                .contains("overrides.maxSteps: must be", "value=\"a, b\"")
                .containsPattern("name=\"overrides.maxSteps\"[^>]*aria-invalid");
    }

    @Test
    void markupInANameAFileNameALogLineOrAnAddressShowsAsText() {
        String address = operator.upload(
                        "/data/preview",
                        "<img src=x onerror=alert(1)>.csv",
                        "date,symbol,open,high,low,close\n2024-01-02,Z,1,1,1,1\n2024-01-03,Z,1,1,1,1\n")
                .uri()
                .getPath();
        long id =
                app.finish(Long.parseLong(address.replace("/data/upload/", ""))).id();
        new JobLogs(app.jdbi).append(new Lease(id, 1), "</p><script>alert(1)</script>{csrf}");

        assertThat(operator.read("/jobs/" + id))
                .contains("&lt;img src=x onerror=alert(1)&gt;.csv", "&lt;script&gt;alert(1)&lt;/script&gt;{csrf}")
                .doesNotContain("<img src=x", "<script>");
        assertThat(List.of(
                        operator.read("/jobs/" + jobs.sweep()),
                        report(jobs.sweep()),
                        operator.read("/data?symbol=%22%3E%3Cb%3E"),
                        operator.get("/models/%3Cb%3E").body()))
                .allSatisfy(page ->
                        assertThat(page).containsIgnoringCase("&lt;b&gt;").doesNotContainIgnoringCase("<b>"));
        assertThat(app.stores.bars().all()).noneMatch(series -> series.symbol().equals("Z"));
    }

    @ParameterizedTest
    @CsvSource({
        "/nothing,404",
        "/jobs/x,404",
        "/jobs/99999,404",
        "/jobs/99999999999999999999,404",
        "/jobs?state=odd,400",
        "/jobs?before=-1,400",
        "/jobs?schedule=%00,400",
        "/jobs/1/export/report,404",
        "/jobs/1/export/odd,400",
        "/backtests/1,404",
        "/backtests/BACKTEST?ratio=7,400",
        "/backtests/BACKTEST/trades?after=99999999999,200",
        "/backtests/BACKTEST/trades?symbol=NONE,200",
        "/forecasts/FORECAST?symbol=NONE,404",
        "/models/none,404",
        "/models/daily/9,404",
        "/models/daily/x,400",
        "/models/daily?from=0,200",
        "/models?after=%00,200",
        "/data/bars,400",
        "/data/bars?symbol=A&interval=1w,200",
        "/data/bars?symbol=A&from=0001-01-01&to=9999-12-31,200",
        "/data/bars?symbol=A&to=1900-01-01,200",
        "/data/bars?symbol=A&from=2030-01-01,200",
        "/data/bars?symbol=A&from=2024-02-01&to=2024-01-01,400",
        "/data?finding=odd,400",
        "/data/loads/99999,404",
        "/data/calendars?edit=none,404",
        "/data/bars?symbol=A&interval=5m,404"
    })
    void anOddAddressGetsAPlainAnswer(String address, int status) {
        HttpResponse<String> response = operator.get(address.replace("BACKTEST", Long.toString(jobs.backtest()))
                .replace("FORECAST", Long.toString(jobs.forecast())));

        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(response.body()).contains("Sign out").doesNotContain("Exception");
    }

    @Test
    void aSecondClickOnSubmitOrRunNowDoesNoMoreWork() throws IOException {
        app.barcast
                .schedules()
                .put(ScheduleSpec.read(Samples.text(
                                "s",
                                "name: twice\ncron: '0 0 1 1 *'\nzone: UTC\njobs: [{kind: forecast, model: daily}]")
                        .open()));
        long before = app.count("job");

        for (int click = 0; click < 2; click++) {
            operator.submit("/jobs/new?form=forecast&once=1", "kind", "forecast", "model", "daily", "asOf", "latest");
            operator.submit("/schedules/twice/run");
        }

        assertThat(app.count("job")).isEqualTo(before + 2);
        assertThat(operator.read("/jobs/new")).contains("&amp;once=");
        app.barcast
                .jobs()
                .list(new JobQuery(JobState.QUEUED, null, null, null, null, 2))
                .jobs()
                .forEach(job -> app.barcast.jobs().cancel(job.id()));
        app.barcast.schedules().delete("twice");
    }
}
