package io.barcast.report.html;

import io.barcast.support.Labelled;
import org.jspecify.annotations.Nullable;

/** A way to another page, or with {@code posts} a button that changes something, which only an operator sees. */
public record Link(
        String text,
        String href,
        Style style,
        boolean posts,
        @Nullable String question) {
    /** How it stands out. */
    public enum Style implements Labelled {
        PLAIN,
        /** The tab that is showing. */
        CURRENT,
        /** Leads to a form, so only an operator sees it. */
        PRIMARY
    }

    public static Link to(String text, String href) {
        return new Link(text, href, Style.PLAIN, false, null);
    }

    public static Link tab(String text, String href, boolean current) {
        return new Link(text, href, current ? Style.CURRENT : Style.PLAIN, false, null);
    }

    public static Link toForm(String text, String href) {
        return new Link(text, href, Style.PRIMARY, false, null);
    }

    public static Link post(String text, String href) {
        return new Link(text, href, Style.PLAIN, true, null);
    }

    /** The same, once the user has said yes to this. */
    public Link confirmed(String asked) {
        return new Link(text, href, style, posts, asked);
    }

    public boolean isForOperators() {
        return posts || style == Style.PRIMARY;
    }

    public boolean isCurrent() {
        return style == Style.CURRENT;
    }
}
