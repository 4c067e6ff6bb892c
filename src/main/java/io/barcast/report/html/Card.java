package io.barcast.report.html;

import java.util.List;
import java.util.Locale;

/** A titled part of a page. One that is {@code folded} stays shut until it is asked for. */
public record Card(String title, List<Block> blocks, boolean folded) implements Block {
    public static Card of(String title, Block... blocks) {
        return of(title, List.of(blocks));
    }

    public static Card of(String title, List<Block> blocks) {
        return new Card(title, blocks, false);
    }

    /** With no title, for a chart, which has its own. */
    public static Card around(Block... blocks) {
        return of("", blocks);
    }

    public static Card shut(String title, Block... blocks) {
        return new Card(title, List.of(blocks), true);
    }

    /** Its anchor in the page's address. */
    public String id() {
        return title.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    }
}
