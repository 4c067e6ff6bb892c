package io.barcast.forecast;

import io.barcast.market.DateRange;
import io.barcast.market.ExchangeCalendar;
import io.barcast.support.InvalidInputException;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** The training and validation ranges. Whatever follows them is the test range. */
public record Splits(DateRange train, DateRange validation) {
    public Splits {
        InvalidInputException.require(
                validation.from().isAfter(train.to()),
                "validation.from",
                validation.from() + " must be after the training range, which ends on " + train.to());
    }

    /**
     * Fills in what is not given from the span of the data. With neither range, the span is cut 70/15/15 by time.
     * With only a training range, validation takes half of what follows it.
     */
    public static Splits resolve(@Nullable DateRange train, @Nullable DateRange validation, DateRange span) {
        if (train != null && validation != null) {
            return new Splits(train, validation);
        }
        if (validation != null) {
            InvalidInputException.require(
                    span.from().isBefore(validation.from()),
                    "validation.from",
                    "leaves no bars to train on: they start on " + span.from());
            return new Splits(new DateRange(span.from(), validation.from().minusDays(1)), validation);
        }
        DateRange training =
                train != null ? train : new DateRange(span.from(), span.from().plusDays(span.days() * 70L / 100));
        long daysLeft = ChronoUnit.DAYS.between(training.to(), span.to());
        InvalidInputException.require(
                daysLeft >= 2, "train", "leaves too few bars to validate on: they run from " + span);
        return new Splits(
                training, new DateRange(training.to().plusDays(1), training.to().plusDays(daysLeft / 2)));
    }

    /** The last date that a training target may lie on. One trading day stands between it and validation. */
    public LocalDate lastTrainingTarget(ExchangeCalendar calendar) {
        LocalDate beforeEmbargo = calendar.previous(validation.from()).minusDays(1);
        return beforeEmbargo.isBefore(train.to()) ? beforeEmbargo : train.to();
    }

    /** The last date that a validation target may lie on. One trading day stands between it and the test range. */
    public LocalDate lastValidationTarget(ExchangeCalendar calendar) {
        return calendar.onOrBefore(validation.to()).minusDays(1);
    }

    /** All the dates that the model has learned from or was chosen on. */
    public DateRange inSample() {
        return new DateRange(train.from(), validation.to());
    }
}
