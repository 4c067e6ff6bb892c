package io.barcast.web;

import io.barcast.access.Role;
import io.barcast.access.SignedIn;
import io.barcast.report.html.Assets;
import io.barcast.report.html.Link;
import io.barcast.report.html.Page;
import io.barcast.report.html.Templates;
import io.barcast.report.html.Words;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What surrounds every page: the sections, and who is signed in. */
final class PageFrame {
    private static final List<String> SECTIONS =
            List.of("jobs", "models", "forecasts", "strategies", "backtests", "data");

    private PageFrame() {}

    static String around(Page page, String path, @Nullable SignedIn session) {
        List<Link> sections = Stream.concat(
                        Stream.of(Link.tab("Overview", "/", path.equals("/"))),
                        SECTIONS.stream()
                                .map(name ->
                                        Link.tab(Words.capitalized(name), "/" + name, path.startsWith("/" + name))))
                .toList();
        return Templates.frame("dashboard", page)
                .data("live", true)
                .data("sections", path.startsWith("/sign-in") ? List.of() : sections)
                .data("outside", path.startsWith("/sign-in"))
                .data("user", session == null ? "" : session.name())
                .data("operator", session != null && session.role() == Role.OPERATOR)
                .data("csrf", session == null ? "" : session.formToken())
                .data("style", Assets.STYLE)
                .data("script", Assets.DASHBOARD)
                .data("icon", Assets.ICON)
                .render();
    }
}
