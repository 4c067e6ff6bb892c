package io.barcast.web;

import io.barcast.report.html.Assets;
import io.barcast.report.html.Callout;
import io.barcast.report.html.Card;
import io.barcast.report.html.Chart;
import io.barcast.report.html.Code;
import io.barcast.report.html.Columns;
import io.barcast.report.html.Empty;
import io.barcast.report.html.Facts;
import io.barcast.report.html.Form;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Heatmap;
import io.barcast.report.html.Links;
import io.barcast.report.html.Log;
import io.barcast.report.html.Page;
import io.barcast.report.html.Prose;
import io.barcast.report.html.Tiles;
import io.quarkus.runtime.annotations.RegisterForReflection;

/** The types that templates read, which a closed-world build cannot discover. */
@RegisterForReflection(
        registerFullHierarchy = true,
        targets = {
            Page.class,
            Assets.Asset.class,
            Callout.class,
            Card.class,
            Chart.class,
            Chart.Key.class,
            Code.class,
            Columns.class,
            Empty.class,
            Facts.class,
            Form.class,
            Grid.class,
            Heatmap.class,
            Links.class,
            Log.class,
            Prose.class,
            Tiles.class
        })
final class PageReflection {
    private PageReflection() {}
}
