package io.barcast.report.html;

import java.util.Locale;

/** A component of a page. Each has a template of its own name, which escapes all of its text. */
public sealed interface Block
        permits Callout, Card, Chart, Code, Columns, Empty, Facts, Form, Grid, Heatmap, Links, Log, Prose, Tiles {
    default String template() {
        return getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }
}
