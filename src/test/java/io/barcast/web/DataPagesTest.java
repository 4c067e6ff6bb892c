package io.barcast.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class DataPagesTest {
    private static final String HEADER = "date,open,high,low,close,volume\n";

    private static TestApp app;
    private static DashboardServer server;
    private static Visitor operator;

    @BeforeAll
    static void fillAndServe() {
        app = new TestApp();
        server = new DashboardServer(app.barcast, Map.of("BARCAST_TOKEN", "secret"));
        operator = new Visitor(server.url).signIn("secret");
        app.ingest(
                Samples.daily("XCALM", 300),
                Samples.daily("XHOLE", 290).filter(bar -> bar != 5),
                Samples.scaled(Samples.daily("XSPIKE", 300), bar -> bar == 2 ? 100 : 1, bar -> 1));
    }

    @AfterAll
    static void stop() {
        server.close();
        app.close();
    }

    private static String read(String path) {
        return Visitor.text(operator.read(path));
    }

    private static List<String> listed(String query) {
        return Pattern.compile(">(X[A-Z]+)</a>")
                .matcher(operator.read("/data?symbol=x&" + query))
                .results()
                .map(link -> link.group(1))
                .toList();
    }

    /** Uploads a file, works its job, and returns what is then shown below the form. */
    private static String upload(String path, String name, String rows, String... fields) {
        HttpResponse<String> answer = operator.upload(path, name, HEADER + rows, fields);
        if (answer.statusCode() != 200) {
            return answer.body();
        }
        app.finish(Long.parseLong(answer.uri().getPath().replace("/data/upload/", "")));
        return operator.read(answer.uri().getPath());
    }

    @Test
    void symbolsAreFilteredAndSortedByHealth() {
        assertThat(listed("")).containsExactly("XSPIKE", "XHOLE", "XCALM");
        assertThat(listed("order=symbol")).containsExactly("XCALM", "XHOLE", "XSPIKE");
        assertThat(listed("order=oldest-end-first")).startsWith("XHOLE");
        assertThat(listed("status=bad")).containsExactly("XSPIKE");
        assertThat(listed("finding=gap")).containsExactly("XHOLE");
        assertThat(read("/data?symbol=xh")).contains("XHOLE warning 1d 2019-01-02 2020-02-26 289 1 gap, stale");
        assertThat(read("/data/bars?symbol=XSPIKE"))
                .containsSubsequence("2019-01-04 bad bar The close is", "Models and backtests skip it.");
    }

    @Test
    void aSymbolsPageShowsAnyDatesRawOrAdjusted() {
        upload(
                "/data/upload",
                "HALF.csv",
                "2024-03-04,80,82,78,80,100\n2024-03-05,40,41,39,40,200\n2024-03-06,41,42,40,41,200\n");
        app.run("kind: ingest", Samples.text("actions.csv", "date,symbol,action,value\n2024-03-05,HALF,split,2\n"));
        String dates = "?symbol=HALF&from=2024-03-01&to=2024-03-04";

        assertThat(read("/data/bars" + dates))
                .contains("2024-03-04 40.00 41.00 39.00 40.00 200", "2024-03-05 split 2 Applied to earlier bars")
                .contains("1d bars from 2024-03-04 to 2024-03-06: 3 added HALF.csv")
                .doesNotContain("2024-03-06 41.00", "possible split");
        assertThat(read("/data/bars" + dates + "&prices=raw")).contains("2024-03-04 80.00 82.00 78.00 80.00 100");
        assertThat(operator.read("/data/bars/export" + dates + "&prices=raw"))
                .endsWith("volume\n2024-03-04,HALF,80,82,78,80,100\n");
        assertThat(read("/data/bars?symbol=XCALM")).contains("2019-07-24 to 2020-03-11, adjusted");
        assertThat(read("/data/bars?symbol=XCALM&to=2019-07-23")).contains("2019-01-02 to 2019-07-23, adjusted");
    }

    @Test
    void aDeletionAndItsUndoAreSafeUnderADoubleClick() {
        app.ingest(Samples.daily("TWICE", 10));
        String delete = "/data/bars/delete?symbol=TWICE&interval=1d";
        String deletion = operator.submit(delete).uri().getPath();

        assertThat(Visitor.text(operator.submit(delete).body())).containsOnlyOnce("10 removed");
        assertThat(operator.get("/data/bars?symbol=TWICE").statusCode()).isEqualTo(404);

        List<CompletableFuture<HttpResponse<String>>> clicks = Stream.generate(
                        () -> CompletableFuture.supplyAsync(() -> operator.submit(deletion + "/undo")))
                .limit(2)
                .toList();
        assertThat(clicks).map(CompletableFuture::join).allSatisfy(answer -> {
            assertThat(answer.statusCode()).isEqualTo(200);
            assertThat(answer.body()).contains(">undone<").doesNotContain("/undo");
        });
        assertThat(read("/data/bars?symbol=TWICE")).contains("10 1d bars from 2019-01-02 to 2019-01-15");
    }

    @Test
    void aLoadAsksInTheFormsWordsAndIsListedAsFailed() {
        String days = IntStream.rangeClosed(4, 8)
                .mapToObj(day -> "2024-03-0" + day + ",4" + day + ",50,40,4" + day + ",100\n")
                .collect(Collectors.joining());
        String others = days.replace(",44,", ",49,").replace(",48,", ",41,").replace(",45,", ",50,");
        assertThat(upload("/data/upload", "QAXA.csv", days)).contains("callout good");

        assertThat(upload("/data/upload", "QAXA.csv", others))
                .contains("data-field=\"replace\"", "tick “Replace what these files contradict”")
                .doesNotContain("replace: ", "--replace");
        assertThat(read("/data/loads"))
                .containsSubsequence("Failed or refused lately", "QAXA.csv contradicts the stored 1d bars", "Journal");
        assertThat(upload("/data/upload", "QAXA.csv", others, "replace", "true"))
                .contains("Loaded 1 file");
        assertThat(read("/data/bars?symbol=QAXA")).contains("2024-03-04 49.00 50.00 40.00 49.00");
        assertThat(upload("/data/upload", "prices.csv", days)).contains("data-field=\"symbol\"", "Set “Symbol” above");
    }

    @Test
    void aPreviewShowsDatesAndTheirOrderAndALoadWithFindingsIsNotGreen() {
        String rows = "13/03/2024,40,41,39,40,1\n14/03/2024,40,4000,39,40,1\n15/03/2024,40,41,39,40,1\n";

        assertThat(Visitor.text(upload("/data/preview", "TICK.csv", rows)))
                .contains("2024-03-13 to 2024-03-15 day first", "A load would have 1 new finding.");
        assertThat(upload("/data/upload", "TICK.csv", rows))
                .contains(
                        "callout warning",
                        "Loaded 1 file, with 1 new finding",
                        "The high is 100 times the prices around it.")
                .doesNotContain("callout good");
    }

    @Test
    void aCalendarIsAddedUsedAndKeptWhileItHasBars() {
        String definition =
                "name: gulf\nzone: Asia/Riyadh\nopen: '10:00'\nclose: '15:00'\nweekdays: [sun, mon, tue, wed, thu]";

        HttpResponse<String> refused =
                operator.submit("/data/calendars", "definition", definition.replace("Asia/", ""));
        assertThat(refused.statusCode()).isEqualTo(400);
        assertThat(refused.body()).contains("must be a time zone", "zone: Riyadh");

        operator.submit("/data/calendars", "definition", definition);
        assertThat(upload(
                        "/data/upload",
                        "GULF.csv",
                        "2024-03-07,4,4,4,4,1\n2024-03-10,4,4,4,4,1\n2024-03-11,4,4,4,4,1\n",
                        "calendar",
                        "gulf"))
                .contains("callout good");
        assertThat(read("/data/calendars"))
                .containsPattern("gulf Asia/Riyadh 10:00 to 15:00 [a-z ]*sun[a-z ]* – 1 Edit");
        assertThat(operator.submit("/data/calendars/gulf/delete").statusCode()).isEqualTo(409);
    }
}
