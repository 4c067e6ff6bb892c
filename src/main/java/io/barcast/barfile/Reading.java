package io.barcast.barfile;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.barcast.market.Interval;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How one file was read.
 *
 * @param columns the heading taken for each
 * @param interval null for a table of splits and dividends
 * @param zone of times that carry none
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
        @Nullable String firstBar) {}
