package io.barcast.queue.schedule;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.barcast.market.ExchangeCalendar;
import io.barcast.queue.JobRequest;
import io.barcast.queue.JobTypes;
import io.barcast.support.InvalidInputException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Period;
import java.time.ZoneId;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Puts a slot's dates into a job's template, so that a late or repeated run does what a punctual one would have.
 *
 * @param slot the slot's own date
 * @param session the last trading day that had closed by the slot
 */
record SlotDates(Instant moment, LocalDate slot, LocalDate session) {
    private static final Pattern OFFSET = Pattern.compile("([-+]\\d{1,3})([dwmy])");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{(slot|session)((?:" + OFFSET + "){0,4})}");

    static SlotDates of(Instant slot, ZoneId zone) {
        return new SlotDates(slot, LocalDate.ofInstant(slot, zone), ExchangeCalendar.NYSE.lastClosedBy(slot));
    }

    JobRequest fill(ObjectNode template, JobTypes types) {
        JobRequest request = types.read((ObjectNode) substitute(template));
        InvalidInputException.require(
                request.options().after() == null,
                "after",
                "is not for schedules, whose jobs follow each other in order");
        return new JobRequest(request.spec().scheduledFor(moment, session), request.options());
    }

    private JsonNode substitute(JsonNode template) {
        if (template instanceof ObjectNode object) {
            ObjectNode filled = object.objectNode();
            object.properties().forEach(field -> filled.set(field.getKey(), substitute(field.getValue())));
            return filled;
        }
        if (template instanceof ArrayNode list) {
            return list.arrayNode()
                    .addAll(list.valueStream().map(this::substitute).toList());
        }
        Matcher placeholder = PLACEHOLDER.matcher(template.asText());
        return placeholder.matches()
                ? new TextNode(shift(placeholder.group(1).equals("slot") ? slot : session, placeholder.group(2))
                        .toString())
                : template;
    }

    private static LocalDate shift(LocalDate start, String offsets) {
        LocalDate date = start;
        for (Matcher offset = OFFSET.matcher(offsets); offset.find(); ) {
            date = date.plus(Period.parse("P" + offset.group(1) + offset.group(2)));
        }
        return date;
    }
}
