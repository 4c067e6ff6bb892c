package io.barcast.web;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import io.barcast.bars.BarExports;
import io.barcast.market.Interval;
import io.barcast.support.Json;
import io.barcast.support.Text;
import io.barcast.testing.Installation;
import io.barcast.testing.Samples;
import io.barcast.testing.Shown;
import io.barcast.testing.TestDatabases;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The packaged application's dashboard, in a real browser. */
class DashboardIT {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    @TempDir
    Path folder;

    private Browser browser;
    private String url;
    private String token;

    @Test
    void anOperatorGoesFromAFileOfBarsToAVerdict() throws IOException {
        try (var chromium = new Browser(Duration.ofSeconds(90));
                var barcast = new Installation(folder)) {
            browser = chromium;
            barcast.environment.putAll(TestDatabases.create());
            url = barcast.serve(Map.of()).url();

            token = Files.readString(barcast.home().resolve("token")).strip();
            signIn();
            previewAndLoadBars();
            train("\"maxSteps\": 30");
            browser.expect("Trained helios@1");
            JsonNode scores = result().path("validation");
            browser.press("Open the model");
            browser.expect(
                    "Layer 2",
                    Text.format(
                            "%.4f×",
                            scores.path("pinball").asDouble()
                                    / scores.path("seasonalPinball").asDouble()));
            assertThat(browser.charts()).isEqualTo(2);

            forecast();
            String report = backtest();
            train("\"maxSteps\": 1000000, \"epochs\": 100000, \"patience\": 100000");
            watchProgress();
            String job = browser.driver.getCurrentUrl();
            browser.press("Cancel");
            browser.driver.switchTo().alert().accept();
            browser.expect("cancelled", "It published nothing");
            answerALoadsQuestionAndUndoIt();

            visitEverySectionOnAPhoneInTheDark();
            assertThat(browser.complaints()).isEmpty();
            assertThat(browser.requests())
                    .isNotEmpty()
                    .allSatisfy(address -> assertThat(address).startsWith(url + "/"));

            openExportedReport(barcast.run("export", report, "report").out());
            postFromAnotherSite(job);
            assertThat(browser.driver.executeAsyncScript(
                            "fetch('/api/v1/jobs').then(response => arguments[0](response.status))"))
                    .isEqualTo(401L);
        }
    }

    /** What the API says of the job whose page is open. */
    private JsonNode result() {
        String id = browser.driver.getCurrentUrl().replaceFirst(".*/", "");
        return Json.read(
                        given().header("Authorization", "Bearer " + token)
                                .get(url + "/api/v1/jobs/" + id)
                                .asString(),
                        JsonNode.class)
                .path("result");
    }

    private void signIn() {
        browser.driver.get(url + "/data");

        browser.type("token", token + Keys.ENTER);
        browser.expect("No bars are stored yet");
        assertThat(browser.driver.executeScript("return document.cookie")).isEqualTo("");
    }

    private void previewAndLoadBars() throws IOException {
        Path file = Files.writeString(
                folder.resolve(MARKUP + ".csv"),
                Samples.text(
                        BarExports.of(Samples.market(Interval.FIVE_MINUTES, 0.3).bars("A"))));
        browser.press("Upload bars");
        browser.type("files", file.toString());
        browser.press("Preview");
        browser.expect("Preview: nothing has been stored", MARKUP + ".csv");
        browser.press("Load");
        browser.expect("Loaded 1 file");
    }

    /** The file stays chosen while the form asks for the order of its dates. */
    private void answerALoadsQuestionAndUndoIt() throws IOException {
        Path file =
                Files.writeString(folder.resolve("ODD.csv"), "date,open,high,low,close\n03/04/2024,40,4000,39,40\n");
        browser.driver.get(url + "/data/upload");
        browser.type("files", file.toString());
        browser.press("Load");
        browser.expect("Nothing was loaded", "Set “Date order” above");
        browser.find("[name=dateOrder][aria-invalid] [value=day-first]").click();
        browser.press("Load");
        browser.expect("Loaded 1 file, with 1 new finding", "ODD at 2024-04-03");
        assertThat(browser.find("[name=dateOrder]").getDomProperty("value")).isEmpty();
        browser.press("See the loads");
        browser.press("Undo");
        browser.driver.switchTo().alert().accept();
        browser.expect("undone", "1d bars from 2024-04-03 to 2024-04-03: 1 added");
    }

    private void train(String overrides) {
        browser.driver.get(url + "/jobs");
        browser.press("New job");
        browser.press("More settings");
        // The default recipe may keep its untrained state, whose median never makes a signal.
        browser.type("spec", "recipe: paper\noverrides: " + Samples.tiny(overrides));
        browser.press("Submit");
    }

    private void watchProgress() {
        browser.expect("running", "Training, ", "epoch 2,", "Loss by step");
        assertThat(browser.charts()).isEqualTo(1);
        long epochs = browser.text()
                .lines()
                .filter(line -> line.contains("validation loss"))
                .count();
        browser.expect("epoch " + (epochs + 5) + ",");
    }

    private void forecast() {
        browser.press("Forecasts");
        browser.press("New forecast");
        browser.type("asOf", "latest");
        browser.press("Submit");
        browser.press("Open the forecast");
        browser.expect("among 1 symbol", "Forecasts for A");
        assertThat(browser.charts()).isEqualTo(1);
        browser.find(".plot").sendKeys(Keys.END);
        JsonNode prices = result().at("/forecasts/0/values");
        var cents = new DecimalFormat("#,##0.##", DecimalFormatSymbols.getInstance(Locale.US));
        browser.expect(
                "+6 bars",
                "90% band: " + cents.format(prices.get(0).asDouble()) + " to "
                        + cents.format(prices.get(prices.size() - 1).asDouble()));
    }

    /** Returns the job's id. */
    private String backtest() {
        browser.press("Backtests");
        browser.press("New backtest");
        browser.press("More settings");
        browser.type("rules.threshold", "0");
        browser.press("Submit");
        browser.press("Open the backtest");
        browser.expect("Period too short to judge");
        Shown page = Shown.in(browser.driver.getPageSource());
        assertThat(page.tile("Net return"))
                .isEqualTo(Text.change(result().at("/sweep/0/netReturn").asDouble()));
        assertThat(page.tile("Trades")).isEqualTo(result().at("/sweep/0/trades").asText());
        assertThat(browser.charts()).isEqualTo(6);
        String id = browser.driver.getCurrentUrl().replaceFirst(".*/", "");
        browser.press("All trades");
        browser.expect("By symbol and time", "helios@1");
        return id;
    }

    private void visitEverySectionOnAPhoneInTheDark() {
        String light = browser.find("body").getCssValue("background-color");
        browser.find("#theme").click();
        browser.resize(360, 740);
        for (String page : List.of(
                "/",
                "/jobs",
                "/jobs/3",
                "/jobs/new",
                "/models",
                "/models/helios",
                "/models/helios/1",
                "/forecasts",
                "/forecasts/4",
                "/backtests",
                "/backtests/5",
                "/data",
                "/data/loads",
                "/data/loads/2",
                "/data/calendars",
                "/data/bars?symbol=A")) {
            browser.driver.get(url + page);
            browser.charts();
            assertThat(browser.scrollsSideways()).as(page).isFalse();
            assertThat(browser.find("body").getCssValue("background-color")).isNotEqualTo(light);
        }
    }

    private void openExportedReport(String html) throws IOException {
        browser.driver.get(
                Files.writeString(folder.resolve("report.html"), html).toUri().toString());
        assertThat(browser.charts()).isEqualTo(6);
        assertThat(browser.complaints()).isEmpty();
        assertThat(browser.requests()).singleElement().asString().endsWith("/report.html");
    }

    /** Another port is another origin, and yet gets the cookie sent. */
    private void postFromAnotherSite(String job) throws IOException {
        HttpServer site = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        byte[] page = ("<!DOCTYPE html><form method=post action='" + job + "/retry'><button>Go</button></form>")
                .getBytes(UTF_8);
        site.createContext("/", exchange -> {
            exchange.sendResponseHeaders(200, page.length);
            try (OutputStream out = exchange.getResponseBody()) {
                out.write(page);
            }
        });
        site.start();
        try {
            browser.driver.get("http://127.0.0.1:" + site.getAddress().getPort());
            browser.press("Go");
            browser.expect("That form came from another site");
        } finally {
            site.stop(0);
        }
        browser.driver.get(job);
        browser.expect("It published nothing");
    }
}
