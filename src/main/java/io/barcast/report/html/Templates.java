package io.barcast.report.html;

import io.quarkus.qute.Engine;
import io.quarkus.qute.HtmlEscaper;
import io.quarkus.qute.ReflectionValueResolver;
import io.quarkus.qute.TemplateInstance;
import io.quarkus.qute.TemplateLocator;
import io.quarkus.qute.ValueResolvers;
import io.quarkus.qute.Variant;
import java.io.Reader;
import java.io.StringReader;
import java.util.List;
import java.util.Optional;

/** The Qute engine. It stands alone, so that commands which never start Quarkus can render a report. */
public final class Templates {
    private static final Engine ENGINE = Engine.builder()
            .addDefaults()
            .addValueResolver(ValueResolvers.rawResolver())
            .addValueResolver(new ReflectionValueResolver())
            .addResultMapper(new HtmlEscaper(List.of(Variant.TEXT_HTML)))
            .addLocator(name -> Optional.of(new Html(name)))
            .removeStandaloneLines(true)
            .build();

    private record Html(String name) implements TemplateLocator.TemplateLocation {
        @Override
        public Reader read() {
            return new StringReader(Assets.resource(name + ".html"));
        }

        @Override
        public Optional<Variant> getVariant() {
            return Optional.of(Variant.forContentType(Variant.TEXT_HTML));
        }
    }

    private Templates() {}

    /** A page in the named frame, which may need more data. */
    public static TemplateInstance frame(String name, Page page) {
        return ENGINE.getTemplate(name).data("page", page);
    }

    /** One file that loads nothing else, and may run only its own script. */
    public static String standalone(Page page) {
        return frame("report", page)
                .data("live", false)
                .data("operator", false)
                .data("style", Assets.STYLE)
                .data("script", Assets.CHARTS)
                .render();
    }
}
