package io.barcast.barfile;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.barcast.market.Interval;
import java.time.LocalDate;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How one file was read.
 *
 * @param columns the heading taken for each
 * @param interval null for a table of splits and dividends
 * @param zone of times that carry none
 * @param dateOrder null where the dates can be read in only one way, as 2024-01-31 can
 * @param firstDate of the earliest good row; null only in what an earlier release stored, as is {@code lastDate}
 * @param firstBar the first good row, as {@code barcast bars} prints it
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Reading(
        String file,
        Map<String, String> columns,
        @Nullable Interval interval,
        String zone,
        @Nullable DateOrder dateOrder,
        NumberStyle decimal,
        long rows,
        @Nullable LocalDate firstDate,
        @Nullable LocalDate lastDate,
        @Nullable String firstBar) {}
