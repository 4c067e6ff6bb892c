package io.barcast.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import io.barcast.support.Json;
import java.io.File;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.logging.Level;
import org.openqa.selenium.By;
import org.openqa.selenium.NoSuchElementException;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.AddHasCdp;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.chromium.HasCdp;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;
import org.openqa.selenium.remote.RemoteExecuteMethod;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.remote.http.ClientConfig;
import org.openqa.selenium.remote.service.DriverCommandExecutor;

/** The machine's own headless Chromium. It can resolve no host's name, so it reaches loopback alone. */
final class Browser implements AutoCloseable {

    final RemoteWebDriver driver;
    final HasCdp devTools;
    private final Duration patience;

    /** Skips the test where there is no Chromium, unless {@code BARCAST_TEST_BROWSER} says that there must be. */
    Browser(Duration patience) {
        this.patience = patience;
        Optional<File> chromium = onPath("chromium");
        Optional<File> chromedriver = onPath("chromedriver");
        assumeTrue(
                (chromium.isPresent() && chromedriver.isPresent()) || System.getenv("BARCAST_TEST_BROWSER") != null,
                "chromium and chromedriver are not on the PATH");
        var options = new ChromeOptions()
                .setBinary(chromium.orElseThrow())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--disable-dev-shm-usage",
                        "--no-first-run",
                        "--no-proxy-server",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                        "--hide-scrollbars");
        if ("root".equals(System.getProperty("user.name"))) {
            // Chromium refuses to start as root otherwise.
            options.addArguments("--no-sandbox");
        }
        var logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.WARNING);
        logs.enable(LogType.PERFORMANCE, Level.ALL);
        options.setCapability("goog:loggingPrefs", logs);
        // ChromeDriver's own constructor needs Selenium Manager.
        var service = new ChromeDriverService.Builder()
                .usingDriverExecutable(chromedriver.orElseThrow())
                .build();
        var commands = new AddHasCdp();
        driver = new RemoteWebDriver(
                new DriverCommandExecutor(service, commands.getAdditionalCommands(), ClientConfig.defaultConfig()) {},
                options);
        devTools = commands.getImplementation(options, new RemoteExecuteMethod(driver));
        resize(1280, 900);
    }

    void resize(int width, int height) {
        devTools.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    /** Presses the first link or button that has these words. */
    void press(String words) {
        eventually(() -> driver.findElement(
                        By.xpath("//*[self::a or self::button or self::summary][normalize-space() = '" + words + "']"))
                .click());
    }

    void type(String field, String text) {
        find("[name='" + field + "']").sendKeys(text);
    }

    WebElement find(String selector) {
        var found = new AtomicReference<WebElement>();
        eventually(() -> found.set(driver.findElement(By.cssSelector(selector))));
        return found.get();
    }

    String text() {
        return driver.findElement(By.tagName("body")).getText();
    }

    /** Waits, without reloading, until the page shows all of these. */
    void expect(String... texts) {
        eventually(() -> assertThat(text()).contains(texts));
    }

    /** Waits until each chart in sight has been drawn in more than one colour, and returns how many there are. */
    int charts() {
        eventually(() -> assertThat(driver.executeScript("""
                return [...document.querySelectorAll('.plot')].filter(plot => plot.checkVisibility()).every(plot => {
                  const canvas = plot.querySelector('canvas');
                  return canvas && new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size > 20;
                })""")).isEqualTo(true));
        return driver.findElements(By.cssSelector(".plot canvas")).size();
    }

    boolean scrollsSideways() {
        return Boolean.TRUE.equals(driver.executeScript("return document.documentElement.scrollWidth > innerWidth"));
    }

    byte[] screenshot() {
        return driver.getScreenshotAs(OutputType.BYTES);
    }

    /** The console's warnings and errors since the last call, but for the one that reading a canvas here causes. */
    List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !message.contains("willReadFrequently"))
                .toList();
    }

    /** The addresses that pages have asked for since the last call. */
    List<String> requests() {
        return driver.manage().logs().get(LogType.PERFORMANCE).getAll().stream()
                .map(entry -> Json.read(entry.getMessage(), JsonNode.class).path("message"))
                .filter(event -> event.path("method").asText().equals("Network.requestWillBeSent"))
                .map(event -> event.at("/params/request/url").asText())
                .filter(url -> !url.startsWith("data:"))
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }

    /** A live page may replace an element at any moment. */
    private void eventually(Runnable step) {
        await().atMost(patience)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(200))
                .pollInSameThread()
                .ignoreExceptionsMatching(
                        e -> e instanceof NoSuchElementException || e instanceof StaleElementReferenceException)
                .untilAsserted(step::run);
    }

    private static Optional<File> onPath(String program) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
    }
}
