package io.barcast.report.html;

import io.barcast.support.Text;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A few words in a sentence, a table or a list of facts.
 *
 * @param href an address in the dashboard, which an exported report leaves out
 * @param hint shown on hovering
 * @param progress a fraction, drawn as a bar before the words
 */
public record Phrase(
        String text,
        Tone tone,
        boolean badge,
        @Nullable String href,
        @Nullable String hint,
        @Nullable Double progress) {
    public static final Phrase NONE = quiet("–");

    public static Phrase of(String text) {
        return of(text, Tone.PLAIN);
    }

    public static Phrase of(String text, Tone tone) {
        return new Phrase(text, tone, false, null, null, null);
    }

    public static Phrase quiet(String text) {
        return of(text, Tone.QUIET);
    }

    public static Phrase badge(String text, Tone tone) {
        return new Phrase(text, tone, true, null, null, null);
    }

    public static Phrase link(String text, String href) {
        return of(text).linked(href);
    }

    public static Phrase bar(String text, double fraction) {
        return new Phrase(text, Tone.PLAIN, false, null, null, fraction);
    }

    public static Phrase count(long count) {
        return of(Text.format("%,d", count));
    }

    /** A fraction as a signed percentage, coloured by its sign. */
    public static Phrase change(@Nullable Double fraction) {
        if (fraction == null) {
            return NONE;
        }
        return of(Text.change(fraction), fraction > 0 ? Tone.GOOD : fraction < 0 ? Tone.BAD : Tone.PLAIN);
    }

    public static Phrase share(@Nullable Double fraction) {
        return fraction == null ? NONE : of(Text.share(fraction));
    }

    public static Phrase decimal(@Nullable Double value, int places) {
        return value == null ? NONE : of(String.format(Locale.ROOT, "%,." + places + "f", value));
    }

    /** With more decimals for a price that needs them. */
    public static Phrase price(@Nullable Double price) {
        return decimal(price, price != null && price < 1 ? 4 : 2);
    }

    public Phrase linked(String address) {
        return new Phrase(text, tone, badge, address, hint, progress);
    }

    public Phrase hinted(String words) {
        return new Phrase(text, tone, badge, href, words, progress);
    }

    /** Short phrases stay on one line; longer ones may wrap. */
    public boolean isLong() {
        return text.length() > 36;
    }
}
