package io.barcast.market;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.barcast.support.Labelled;
import io.barcast.support.Text;
import java.time.LocalDate;

/**
 * A split or a cash dividend.
 *
 * @param date the first day of trading without it, the ex-date
 * @param value new shares for each old one, or the cash paid for each share of that day
 */
public record CorporateAction(String symbol, LocalDate date, Kind kind, double value) {
    /** What happened. */
    public enum Kind implements Labelled {
        SPLIT,
        DIVIDEND
    }

    /** Such as {@code ACME's split of 10 on 2024-06-10}. */
    public String describe() {
        return symbol + "'s " + kind.label() + " of " + Text.number(value) + " on " + date;
    }

    /** Vendors write 0, or 1 for a split, where nothing happened. */
    @JsonIgnore
    public boolean isNothing() {
        return value == 0 || (kind == Kind.SPLIT && value == 1);
    }
}
