package io.barcast.schedule;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.barcast.job.BacktestSpec;
import io.barcast.job.ForecastSpec;
import io.barcast.job.JobRequest;
import io.barcast.job.JobSpec;
import io.barcast.job.TrainSpec;
import io.barcast.market.ExchangeCalendar;
import io.barcast.support.InvalidInputException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Period;
import java.time.ZoneId;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Puts a slot's dates into a job's template, so that a late or repeated run does what a punctual one would have.
 *
 * @param slot the slot's own date
 * @param session the last trading day that had closed by the slot
 */
record SlotDates(LocalDate slot, LocalDate session) {
    private static final Pattern OFFSET = Pattern.compile("([-+]\\d{1,3})([dwmy])");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{(slot|session)((?:" + OFFSET + "){0,4})}");

    static SlotDates of(Instant slot, ZoneId zone) {
        LocalDate day = ExchangeCalendar.onOrBefore(LocalDate.ofInstant(slot, ExchangeCalendar.ZONE));
        boolean closed = ExchangeCalendar.session(day).close() <= slot.getEpochSecond();
        return new SlotDates(LocalDate.ofInstant(slot, zone), closed ? day : ExchangeCalendar.previous(day));
    }

    JobRequest fill(ObjectNode template) {
        ObjectNode spec = substitute(template);
        JobSpec work = JobRequest.of(spec).spec();
        if (work instanceof ForecastSpec forecast && forecast.asOf() == null) {
            spec.put("asOf", session.toString());
        } else if (work instanceof BacktestSpec backtest && backtest.to() == null) {
            spec.put("to", session.toString());
        } else if (work instanceof TrainSpec train) {
            InvalidInputException.require(
                    train.validation() != null,
                    "validation",
                    "is required in a schedule, such as {from: '${session-2m+1d}', to: '${session-1m}'}");
        }
        JobRequest request = JobRequest.of(spec);
        InvalidInputException.require(
                request.options().after() == null,
                "after",
                "is not for schedules, whose jobs follow each other in order");
        return request;
    }

    private ObjectNode substitute(ObjectNode template) {
        ObjectNode filled = template.objectNode();
        for (Map.Entry<String, JsonNode> field : template.properties()) {
            JsonNode value = field.getValue();
            Matcher placeholder = PLACEHOLDER.matcher(value.asText());
            if (value instanceof ObjectNode inner) {
                value = substitute(inner);
            } else if (placeholder.matches()) {
                value = new TextNode(shift(placeholder.group(1).equals("slot") ? slot : session, placeholder.group(2))
                        .toString());
            }
            filled.set(field.getKey(), value);
        }
        return filled;
    }

    private static LocalDate shift(LocalDate start, String offsets) {
        LocalDate date = start;
        for (Matcher offset = OFFSET.matcher(offsets); offset.find(); ) {
            date = date.plus(Period.parse("P" + offset.group(1) + offset.group(2)));
        }
        return date;
    }
}
