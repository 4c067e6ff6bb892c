package io.barcast.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.barcast.support.Digests;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;

/** The style sheet and the scripts, each in one piece with what it needs of uPlot. */
public final class Assets {
    private static final String UPLOT = uplotFolder();

    public static final Asset STYLE = Asset.of(resource(UPLOT + "dist/uPlot.min.css") + resource("style.css"));

    public static final Asset CHARTS = Asset.of("/* uPlot\n" + resource(UPLOT + "LICENSE") + "*/\n"
            + resource(UPLOT + "dist/uPlot.iife.min.js") + resource("charts.js"));

    /** All that the dashboard runs. */
    public static final Asset DASHBOARD = Asset.of(CHARTS.text() + resource("dashboard.js"));

    public static final Asset ICON = Asset.of(resource("icon.svg"));

    /** {@code hash} is the text's SHA-256 in Base64, as a Content-Security-Policy names it. */
    public record Asset(String text, String hash) {
        static Asset of(String text) {
            // Browsers change line ends before they check an inline script's hash.
            String plain = text.replace("\r\n", "\n");
            return new Asset(
                    plain, Base64.getEncoder().encodeToString(Digests.sha256().digest(plain.getBytes(UTF_8))));
        }

        /** Changes with the text, so that an address which holds it may be cached for ever. */
        public String version() {
            return hash.replaceAll("\\W", "").substring(0, 12);
        }
    }

    private Assets() {}

    static String resource(String name) {
        try (InputStream in = requireNonNull(Assets.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String uplotFolder() {
        String version = resource("/META-INF/maven/org.webjars.npm/uplot/pom.properties")
                .replaceFirst("(?s).*version=(\\S+).*", "$1");
        return "/META-INF/resources/webjars/uplot/" + version + "/";
    }
}
