package io.barcast.report.html;

import java.util.List;

/** A row of buttons, or of tabs. {@code label} names it for screen readers. An exported report leaves it out. */
public record Links(String label, List<Link> links, boolean tabs) implements Block {
    public static Links tabs(String label, List<Link> links) {
        return new Links(label, links, true);
    }

    public static Links buttons(String label, List<Link> links) {
        return new Links(label, links, false);
    }
}
