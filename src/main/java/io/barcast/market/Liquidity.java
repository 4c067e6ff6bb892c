package io.barcast.market;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Text;
import java.time.LocalDate;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Which symbols are traded enough to train on. It is judged on the training range alone, so it has no hindsight. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Liquidity(
        @Schema(description = "The least mean of a day's close times volume.") @Nullable
        Double minDollarVolume,

        @Schema(description = "The fewest bars.") @Nullable Integer minBars,

        @Schema(description = "Whether it must be listed throughout: never over five sessions without a bar.") @Nullable
        Boolean continuous) {
    private static final int LONGEST_ABSENCE = 5;

    public Liquidity {
        InvalidInputException.requireBetween("minDollarVolume", minDollarVolume, 0, 1e15);
        InvalidInputException.requireBetween("minBars", minBars, 0, 1e9);
    }

    /** Why a symbol fails the rule, given its bars in the training range as they were loaded. */
    public Optional<String> fault(Bars bars, DateRange training) {
        int least = Math.max(1, requireNonNullElse(minBars, 0));
        if (bars.size() < least) {
            return Optional.of("has " + bars.size() + " bars in the training range, and needs " + least);
        }
        double dollars = dollarsADay(bars);
        if (minDollarVolume != null && dollars < minDollarVolume) {
            return Optional.of(Text.format(
                    "trades $%,.0f a day in the training range, and needs $%,.0f", dollars, minDollarVolume));
        }
        return Boolean.TRUE.equals(continuous) ? absence(bars, training) : Optional.empty();
    }

    private static double dollarsADay(Bars bars) {
        double dollars = IntStream.range(0, bars.size())
                .mapToDouble(i -> bars.close()[i] * bars.volume()[i])
                .sum();
        return dollars
                / (bars.dayStarts().length - 1)
                / (bars.interval() == Interval.WEEK
                        ? bars.clock().calendar().week().weekdays().size()
                        : 1);
    }

    private static Optional<String> absence(Bars bars, DateRange training) {
        BarClock clock = bars.clock();
        int run = 0;
        for (LocalDate date : clock.calendar().tradingDays(training)) {
            boolean traded = bars.countBefore(clock.endOf(date)) > bars.countBefore(clock.stampOf(date));
            run = traded ? 0 : run + 1;
            if (run > LONGEST_ABSENCE) {
                return Optional.of("is not listed throughout the training range: it has no bar in the " + run
                        + " sessions to " + date);
            }
        }
        return Optional.empty();
    }
}
