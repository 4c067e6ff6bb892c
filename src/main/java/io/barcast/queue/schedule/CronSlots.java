package io.barcast.queue.schedule;

import com.cronutils.model.CronType;
import com.cronutils.model.definition.CronDefinitionBuilder;
import com.cronutils.model.time.ExecutionTime;
import com.cronutils.parser.CronParser;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Text;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneOffsetTransition;

/**
 * A five-field cron expression on a zone's wall clock. Each wall-clock time fires once: one that a change of clocks
 * skips fires at the change, and one that is repeated fires the first time.
 */
final class CronSlots implements Slots {
    private static final CronParser PARSER = new CronParser(CronDefinitionBuilder.instanceDefinitionFor(CronType.UNIX));

    private final ExecutionTime times;
    private final ZoneId zone;

    CronSlots(String cron, ZoneId zone) {
        this.zone = zone;
        try {
            times = ExecutionTime.forCron(PARSER.parse(cron).validate());
        } catch (RuntimeException e) {
            throw new InvalidInputException(
                    "cron", Text.quote(cron) + " is not minute, hour, day, month and weekday, such as '30 18 * * 1-5'");
        }
    }

    @Override
    public Instant after(Instant time) {
        // Wall-clock times are stepped as if in UTC, which has no changes.
        ZonedDateTime wall = LocalDateTime.ofInstant(time, zone)
                .truncatedTo(ChronoUnit.MINUTES)
                .atZone(ZoneOffset.UTC);
        while (true) {
            wall = times.nextExecution(wall).orElseThrow(() -> new InvalidInputException("cron", "never fires"));
            LocalDateTime local = wall.toLocalDateTime();
            ZoneOffsetTransition change = zone.getRules().getTransition(local);
            Instant slot = change != null && change.isGap()
                    ? change.getInstant()
                    : local.atZone(zone).toInstant();
            if (slot.isAfter(time)) {
                return slot;
            }
        }
    }

    @Override
    public ZoneId zone() {
        return zone;
    }
}
