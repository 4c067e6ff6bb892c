package io.barcast.ingest;

import static io.barcast.ingest.AlpacaStandIn.silence;
import static io.barcast.ingest.AlpacaStandIn.stalledBody;
import static io.barcast.ingest.AlpacaStandIn.status;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import io.barcast.support.Environment;
import io.barcast.support.Progress;
import io.barcast.support.SourceUnavailableException;
import io.barcast.testing.Samples;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pauses are recorded, and not waited for. */
class AlpacaRequestsTest {
    private static final Instant NOW = Instant.parse("2024-06-10T22:00:00Z");

    private final AlpacaStandIn alpaca = new AlpacaStandIn();
    private final Map<String, String> environment = new HashMap<>(alpaca.settings());
    private final List<Long> pauses = new ArrayList<>();

    @AfterEach
    void close() {
        alpaca.close();
    }

    private AlpacaSettings settings() {
        return AlpacaSettings.from(new Environment(environment)).orElseThrow();
    }

    /** Returns how many bars came. */
    private int readBars() {
        alpaca.bars.put("AB", Samples.daily(1, 2, 1, 2, 1, 2, 1, 2));
        var requests = new AlpacaRequests(settings(), () -> NOW, pause -> pauses.add(pause.toSeconds()), Progress.NONE);
        List<AlpacaApi.Bar> bars = new ArrayList<>();
        new AlpacaApi(settings(), requests)
                .bars(List.of("AB"), Instant.EPOCH, NOW, (symbol, part) -> bars.addAll(part));
        return bars.size();
    }

    @Test
    void failuresThatMayPassAreRetriedAfterLongerAndLongerPauses() {
        alpaca.mishaps.addAll(List.of(
                status(500, "{\"message\": \"internal\"}"),
                status(502, "<html>Bad Gateway</html>"),
                status(200, "<html>Sign in to this network</html>"),
                status(200, "{\"bars\": {\"AB\": [{\"o\": 1}]}}")));

        assertThat(readBars()).isEqualTo(2);
        assertThat(pauses).containsExactly(1L, 2L, 4L, 8L);
    }

    @Test
    void theRateLimitIsWaitedOutBeforeAndAfterItIsMet() {
        String reset = String.valueOf(NOW.getEpochSecond() + 20);
        alpaca.mishaps.addAll(List.of(
                status(429, "{}", "X-RateLimit-Reset", reset),
                status(429, "{}", "Retry-After", "86400"),
                status(
                        200,
                        "{\"bars\": null, \"next_page_token\": \"+0==\"}",
                        "X-RateLimit-Remaining",
                        "0",
                        "X-RateLimit-Reset",
                        reset)));

        assertThat(readBars()).isEqualTo(2);
        assertThat(pauses).containsExactly(21L, 61L, 21L);
    }

    @Test
    void aServiceThatHangsBeforeOrWithinItsAnswerIsGivenUp() {
        environment.putAll(Map.of("BARCAST_ALPACA_TIMEOUT_SECONDS", "1", "BARCAST_ALPACA_RETRIES", "1"));
        alpaca.mishaps.addAll(List.of(silence(), stalledBody()));

        assertThatThrownBy(this::readBars)
                .isInstanceOf(SourceUnavailableException.class)
                .hasMessageEndingWith("2 requests in a row failed with no whole answer in 1s");
    }

    @Test
    void aServiceThatDropsEveryConnectionIsGivenUp() {
        alpaca.mishaps.addAll(Collections.<AlpacaStandIn.Mishap>nCopies(20, HttpExchange::close));

        assertThatThrownBy(this::readBars).isInstanceOf(SourceUnavailableException.class);
        assertThat(pauses).containsExactly(1L, 2L, 4L, 8L, 16L);
    }

    @Test
    void pagesThatNeverEndAreGivenUp() {
        alpaca.mishaps.addAll(Collections.nCopies(5, status(200, "{\"bars\": {}, \"next_page_token\": \"x\"}")));

        assertThatThrownBy(this::readBars).hasMessageContaining("the same page again");
    }

    @Test
    void aRedirectIsNotFollowedSinceItWouldCarryTheKey() {
        alpaca.mishaps.add(status(302, "{}", "Location", environment.get("BARCAST_ALPACA_URL") + "/elsewhere?a=b"));

        assertThatThrownBy(this::readBars).hasMessageEndingWith("refused a request with status 302");
        assertThat(alpaca.requests).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "BARCAST_ALPACA_URL, http://vendor.invalid, must start with https",
        "BARCAST_ALPACA_SECRET_KEY, '', is required",
        "BARCAST_ALPACA_SECRET_KEY, two words, must be printable ASCII without spaces",
        "BARCAST_ALPACA_INTERVAL, 1w, 'must be 1m, 5m or 1d'"
    })
    void aWrongSettingIsRefusedByName(String variable, String value, String reason) {
        environment.put(variable, value);

        assertThatThrownBy(this::settings).hasMessageStartingWith(variable + ": " + reason);
    }

    @Test
    void theSettingsNeverPrintTheKey() {
        assertThat(settings().toString()).doesNotContain(AlpacaStandIn.KEY_ID, AlpacaStandIn.SECRET);
    }
}
