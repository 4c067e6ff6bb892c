package io.barcast.market;

import static io.barcast.support.InvalidInputException.require;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Names;
import io.barcast.support.StrictReader;
import io.barcast.support.Text;
import java.io.IOException;
import java.io.InputStream;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A calendar as users write it. */
@Schema(
        name = "Calendar",
        requiredProperties = {"name", "zone", "open", "close"})
public record CalendarSpec(
        String name,

        @Schema(description = "The zone of its hours.", examples = "Europe/Berlin")
        String zone,

        @Schema(
                description = "When a session opens. One that is not before the close is on the evening before.",
                examples = "09:00")
        String open,

        @Schema(description = "When a session closes; 24:00 for the end of the day.", examples = "17:30")
        String close,

        @Schema(description = "The days on which it trades, from mon to sun. Default: mon to fri.")
        List<String> weekdays,

        @Schema(description = "The dates on which it is shut.")
        List<LocalDate> holidays,

        @Schema(description = "The dates on which it closes early.")
        List<EarlyClose> earlyCloses) {
    private static final Pattern TIME = Pattern.compile("([01]?\\d|2[0-3]):([0-5][05])|24:00");

    /** A shortened trading day. */
    @Schema(requiredProperties = {"date", "close"})
    public record EarlyClose(
            LocalDate date,

            @Schema(description = "When that day's session closes.", examples = "14:00")
            String close) {
        public EarlyClose {
            require(date != null, "date", "is required");
            close = time("close", close).toString();
        }
    }

    /** Calendars that are added or replaced together. */
    @Schema(name = "CalendarFile")
    public record File(List<CalendarSpec> calendars) {
        public File {
            require(
                    calendars != null && !calendars.isEmpty() && calendars.size() <= 1000,
                    "calendars",
                    "must list from 1 to 1000 calendars");
            require(
                    calendars.stream().map(CalendarSpec::name).distinct().count() == calendars.size(),
                    "calendars",
                    "two have the same name");
        }
    }

    public CalendarSpec {
        Names.require("name", name);
        require(
                zone != null && ZoneId.getAvailableZoneIds().contains(zone),
                "zone",
                "must be a time zone such as Europe/Berlin or UTC");
        TradingWeek week =
                week(zone, open, close, requireNonNullElse(weekdays, List.of("mon", "tue", "wed", "thu", "fri")));
        open = TradingWeek.clockTime(week.open());
        close = TradingWeek.clockTime(week.close());
        weekdays = labels(week);
        holidays = List.copyOf(new TreeSet<>(requireNonNullElse(holidays, List.of())));
        earlyCloses = requireNonNullElse(earlyCloses, List.<EarlyClose>of()).stream()
                .sorted(Comparator.comparing(EarlyClose::date))
                .toList();
        Set<LocalDate> taken = new HashSet<>(holidays);
        for (EarlyClose early : earlyCloses) {
            int end = LocalTime.parse(early.close()).toSecondOfDay();
            require(
                    end > week.open() && end < week.close(),
                    "earlyCloses",
                    early.close() + " on " + early.date() + " must lie between the open and the usual close");
            require(
                    week.tradesOn(early.date()),
                    "earlyCloses",
                    early.date() + " is not on one of the calendar's weekdays");
            require(taken.add(early.date()), "earlyCloses", early.date() + " is a holiday, or is listed twice");
        }
    }

    /** Reads JSON or YAML that holds one calendar, or lists several under {@code calendars}. */
    public static List<CalendarSpec> readAll(InputStream in) throws IOException {
        ObjectNode tree = StrictReader.parse(in, "the calendar file");
        return tree.has("name")
                ? List.of(StrictReader.bind(tree, CalendarSpec.class))
                : StrictReader.bind(tree, File.class).calendars();
    }

    static CalendarSpec of(String name, TradingWeek week, Holidays.Listed listed) {
        return new CalendarSpec(
                name,
                week.zone().getId(),
                TradingWeek.clockTime(week.open()),
                TradingWeek.clockTime(week.close()),
                labels(week),
                List.copyOf(listed.closed()),
                listed.earlyCloses().entrySet().stream()
                        .map(day -> new EarlyClose(day.getKey(), day.getValue().toString()))
                        .toList());
    }

    Holidays.Listed listed() {
        return new Holidays.Listed(
                Set.copyOf(holidays),
                earlyCloses.stream()
                        .collect(Collectors.toUnmodifiableMap(
                                EarlyClose::date, early -> LocalTime.parse(early.close()))));
    }

    TradingWeek week() {
        return week(zone, open, close, weekdays);
    }

    private static TradingWeek week(String zone, String open, String close, List<String> weekdays) {
        require(!weekdays.isEmpty(), "weekdays", "must list at least one day");
        return TradingWeek.of(
                ZoneId.of(zone),
                time("open", open),
                time("close", close),
                EnumSet.copyOf(weekdays.stream().map(CalendarSpec::weekday).toList()));
    }

    /** Whole five minutes keep one-minute and five-minute bars on the same stamps in every calendar. */
    private static LocalTime time(String field, @Nullable String text) {
        Matcher parts = TIME.matcher(requireNonNullElse(text, ""));
        require(parts.matches(), field, "must be a time of day in whole five minutes, such as 09:00 or 17:30");
        return parts.group(1) == null
                ? LocalTime.MIDNIGHT
                : LocalTime.of(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    private static DayOfWeek weekday(String text) {
        return Arrays.stream(DayOfWeek.values())
                .filter(day -> text.length() >= 3 && day.name().startsWith(text.toUpperCase(Locale.ROOT)))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(
                        "weekdays", Text.quote(text) + " is not one of mon, tue, wed, thu, fri, sat and sun"));
    }

    private static List<String> labels(TradingWeek week) {
        return week.weekdays().stream()
                .sorted()
                .map(day -> day.name().substring(0, 3).toLowerCase(Locale.ROOT))
                .toList();
    }
}
