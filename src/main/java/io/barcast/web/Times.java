package io.barcast.web;

import static java.util.Objects.requireNonNullElse;

import io.barcast.report.html.Phrase;
import io.barcast.report.html.Words;
import io.barcast.support.Text;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Moments as people read them, with the exact time on hovering. */
final class Times {
    private static final DateTimeFormatter EXACT = DateTimeFormatter.ofPattern(
                    "EEE yyyy-MM-dd HH:mm:ss 'UTC'", Locale.ENGLISH)
            .withZone(ZoneOffset.UTC);
    private static final DateTimeFormatter CLOCK =
            DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private Times() {}

    static Phrase relative(@Nullable Instant time) {
        return time == null
                ? Phrase.NONE
                : Phrase.of(relative(time, Instant.now())).hinted(exact(time));
    }

    static String relative(Instant time, Instant now) {
        Duration gap = Duration.between(time, now).abs();
        boolean past = !time.isAfter(now.plusSeconds(2));
        if (gap.toMinutes() == 0) {
            return past ? "just now" : "within a minute";
        }
        if (gap.toDays() > 30) {
            return LocalDate.ofInstant(time, ZoneOffset.UTC).toString();
        }
        String amount = gap.toDays() >= 2
                ? Words.count(gap.toDays(), "day")
                : gap.toHours() >= 1 ? Words.count(gap.toHours(), "hour") : Words.count(gap.toMinutes(), "minute");
        return past ? amount + " ago" : "in " + amount;
    }

    static String exact(Instant time) {
        return EXACT.format(time);
    }

    static String clock(Instant time) {
        return CLOCK.format(time);
    }

    /** Until now, if it has not ended. */
    static Duration between(Instant start, @Nullable Instant end) {
        return Duration.between(start, requireNonNullElse(end, Instant.now()));
    }

    static Phrase length(Duration duration) {
        return Phrase.of(Text.duration(Math.max(duration.toSeconds(), 0)));
    }
}
