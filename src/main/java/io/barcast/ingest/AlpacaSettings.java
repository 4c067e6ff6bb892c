package io.barcast.ingest;

import static java.util.Objects.requireNonNull;

import io.barcast.market.Interval;
import io.barcast.market.Universe;
import io.barcast.support.Environment;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Labelled;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/**
 * How the operator has set up Alpaca's market data.
 *
 * @param historyDays how far back a symbol with no stored bars is read
 * @param timeout for one request, from connecting to its last byte
 * @param retries of one request, before the service counts as down
 */
record AlpacaSettings(
        URI url,
        Key key,
        String universe,
        Interval interval,
        Tape tape,
        int historyDays,
        Duration timeout,
        int retries) {
    static final String KEY_ID = "BARCAST_ALPACA_KEY_ID";

    private static final String SECRET_KEY = "BARCAST_ALPACA_SECRET_KEY";
    private static final String URL = "BARCAST_ALPACA_URL";
    private static final URI USUAL_URL = URI.create("https://data.alpaca.markets");
    /** The two years that the shipped retraining reads, and time for its indicators to warm up. */
    private static final int USUAL_HISTORY_DAYS = 800;

    private static final int USUAL_TIMEOUT_SECONDS = 60;
    private static final int USUAL_RETRIES = 5;
    /** Alpaca's hours start on the clock and not at the open, so other intervals are resampled from these. */
    private static final Map<Interval, String> TIMEFRAMES =
            Map.of(Interval.MINUTE, "1Min", Interval.FIVE_MINUTES, "5Min", Interval.DAY, "1Day");

    /** Whose trades make the bars: every exchange's, or those of the Investors Exchange alone. */
    enum Tape implements Labelled {
        SIP,
        IEX
    }

    /** An API key, which no message may show. */
    record Key(String id, String secret) {
        String hiddenIn(String text) {
            return text.replace(secret, "[secret]").replace(id, "[key]");
        }

        @Override
        public String toString() {
            return "[key]";
        }
    }

    /** Nothing unless a key is set. */
    static Optional<AlpacaSettings> from(Environment environment) {
        if (environment.text(KEY_ID).isEmpty() && environment.text(SECRET_KEY).isEmpty()) {
            return Optional.empty();
        }
        Interval interval = environment
                .parsed("BARCAST_ALPACA_INTERVAL", text -> Labelled.parse(Interval.class, text))
                .orElse(Interval.FIVE_MINUTES);
        InvalidInputException.require(
                TIMEFRAMES.containsKey(interval), "BARCAST_ALPACA_INTERVAL", "must be 1m, 5m or 1d");
        return Optional.of(new AlpacaSettings(
                url(environment),
                new Key(keyPart(environment, KEY_ID), keyPart(environment, SECRET_KEY)),
                environment.text("BARCAST_ALPACA_UNIVERSE").orElse(Universe.GROWTH.name()),
                interval,
                environment
                        .parsed("BARCAST_ALPACA_FEED", text -> Labelled.parse(Tape.class, text))
                        .orElse(Tape.SIP),
                environment.count("BARCAST_ALPACA_HISTORY_DAYS", 1).orElse(USUAL_HISTORY_DAYS),
                Duration.ofSeconds(
                        environment.count("BARCAST_ALPACA_TIMEOUT_SECONDS", 1).orElse(USUAL_TIMEOUT_SECONDS)),
                environment.count("BARCAST_ALPACA_RETRIES", 0).orElse(USUAL_RETRIES)));
    }

    /** Alpaca's name for the interval. */
    String timeframe() {
        return requireNonNull(TIMEFRAMES.get(interval));
    }

    private static URI url(Environment environment) {
        URI url = environment.url(URL).orElse(USUAL_URL);
        InvalidInputException.require(
                url.getScheme().equals("https")
                        || String.valueOf(url.getHost()).matches("localhost|127\\.0\\.0\\.1|\\[::1]"),
                URL,
                "must start with https, since every request carries the key");
        return url;
    }

    /** Java's HTTP client would refuse other characters with a message that quotes the key. */
    private static String keyPart(Environment environment, String name) {
        String text = environment
                .text(name)
                .orElseThrow(
                        () -> new InvalidInputException(name, "is required: an Alpaca key has an id and a secret"));
        InvalidInputException.require(text.matches("[!-~]+"), name, "must be printable ASCII without spaces");
        return text;
    }
}
