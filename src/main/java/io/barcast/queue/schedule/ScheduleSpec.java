package io.barcast.queue.schedule;

import static io.barcast.support.InvalidInputException.require;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.market.ExchangeCalendar;
import io.barcast.queue.JobRequest;
import io.barcast.queue.JobTypes;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Names;
import io.barcast.support.StrictReader;
import java.io.IOException;
import java.io.InputStream;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A schedule as users write it. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(requiredProperties = {"name", "jobs"})
public record ScheduleSpec(
        String name,

        @Schema(description = "Minute, hour, day, month and weekday.", examples = "30 18 * * 1-5") @Nullable
        String cron,

        @Schema(description = "The cron expression's zone.", examples = "America/New_York") @Nullable
        String zone,

        @Schema(description = "In place of cron: minutes after the exchange's close.") @Nullable
        Integer minutesAfterClose,

        @Schema(description = "With minutesAfterClose. Default: every.") @Nullable
        TradingDays tradingDays,

        @Schema(description = "Default: queue.") @Nullable Overlap overlap,
        @Schema(description = "Default: latest.") @Nullable CatchUp catchUp,

        @Schema(
                description =
                        "Job specs, each run after the one before has succeeded. Dates may be written as ${session-1m+1d} or ${slot}.",
                type = SchemaType.ARRAY,
                implementation = Object.class)
        List<ObjectNode> jobs) {

    /** A file may hold the strategies that its schedules run, which are not read here. */
    record File(List<ScheduleSpec> schedules, @Nullable List<ObjectNode> strategies) {
        File {
            require(schedules != null && schedules.size() <= 1000, "schedules", "is required, and may list up to 1000");
            require(
                    schedules.stream().map(ScheduleSpec::name).distinct().count() == schedules.size(),
                    "schedules",
                    "two have the same name");
        }
    }

    public ScheduleSpec {
        Names.require("name", name);
        require((cron == null) != (minutesAfterClose == null), "cron", "give either cron or minutesAfterClose");
        require((cron == null) == (zone == null), "zone", "goes with cron, which needs it");
        require(cron == null || tradingDays == null, "tradingDays", "goes with minutesAfterClose");
        InvalidInputException.requireBetween("minutesAfterClose", minutesAfterClose, -1440, 1440);
        require(jobs != null && !jobs.isEmpty() && jobs.size() <= 20, "jobs", "must list from 1 to 20 job specs");
    }

    /** Reads one schedule in JSON or YAML. */
    public static ScheduleSpec read(InputStream in) throws IOException {
        return StrictReader.bind(StrictReader.parse(in, "the schedule"), ScheduleSpec.class);
    }

    /** Reads a file that lists them under {@code schedules}. */
    public static List<ScheduleSpec> readAll(InputStream in, JobTypes types) throws IOException {
        List<ScheduleSpec> schedules = StrictReader.bind(StrictReader.parse(in, "the schedule file"), File.class)
                .schedules();
        // All are tried before any is stored.
        for (ScheduleSpec schedule : schedules) {
            try {
                schedule.requestsAt(schedule.slots().after(Instant.now()), types);
            } catch (InvalidInputException e) {
                throw e.under(schedule.name());
            }
        }
        return schedules;
    }

    /** The jobs that a slot starts. */
    public List<JobRequest> requestsAt(Instant slot, JobTypes types) {
        SlotDates dates = SlotDates.of(slot, slots().zone());
        List<JobRequest> requests = new ArrayList<>();
        for (ObjectNode template : jobs) {
            try {
                requests.add(dates.fill(template, types));
            } catch (InvalidInputException e) {
                throw e.under("jobs[" + requests.size() + "]");
            }
        }
        return requests;
    }

    Slots slots() {
        if (cron == null) {
            return new CloseSlots(
                    ExchangeCalendar.NYSE,
                    requireNonNull(minutesAfterClose),
                    requireNonNullElse(tradingDays, TradingDays.EVERY));
        }
        try {
            return new CronSlots(cron, ZoneId.of(requireNonNull(zone)));
        } catch (DateTimeException e) {
            throw new InvalidInputException("zone", "is not a time zone such as America/New_York or UTC");
        }
    }

    boolean firesWith(ScheduleSpec other) {
        return Arrays.asList(cron, zone, minutesAfterClose, tradingDays)
                .equals(Arrays.asList(other.cron, other.zone, other.minutesAfterClose, other.tradingDays));
    }
}
