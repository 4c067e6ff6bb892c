package io.barcast.bars;

import io.barcast.market.BarClock;
import io.barcast.market.Finding;
import io.barcast.market.FindingKind;
import io.barcast.market.Interval;
import java.time.LocalDate;

/**
 * One thing that is wrong with a symbol's bars, or may be.
 *
 * @param timestamp of the bar, or for a gap of the first bar that is missing
 * @param date that of the timestamp, on the symbol's calendar
 */
public record SymbolFinding(
        String symbol, Interval interval, FindingKind kind, String timestamp, LocalDate date, String text) {

    static SymbolFinding of(String symbol, BarClock clock, Finding finding) {
        return new SymbolFinding(
                symbol,
                clock.interval(),
                finding.kind(),
                clock.interval().format(finding.time()),
                clock.dateOf(finding.time()),
                finding.text());
    }

    /** Such as {@code ACME's 1d bars at 2024-03-06: the high is 100 times the prices around it}. */
    @Override
    public String toString() {
        return symbol + "'s " + interval.label() + " bars at " + timestamp + ": " + text;
    }
}
