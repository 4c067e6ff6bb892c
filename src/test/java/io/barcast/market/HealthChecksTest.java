package io.barcast.market;

import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.testing.Samples;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class HealthChecksTest {
    private static final Bars CALM = Samples.market(Interval.DAY, 0).bars("A").slice(0, 60);

    private static List<String> findings(Bars bars) {
        return HealthChecks.of(bars, Factors.NONE).stream()
                .map(finding -> bars.interval().format(finding.time()) + " "
                        + finding.kind().label() + ": " + finding.text())
                .toList();
    }

    /** From 2024-03-04 on, each bar given as open, high, low and close between commas. */
    private static Bars week(String text) {
        var bars = new BarsBuilder();
        LocalDate date = LocalDate.of(2024, 3, 4);
        for (String bar : text.split(",", -1)) {
            double[] prices = Arrays.stream(bar.strip().split(" ", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            bars.add(Interval.dayStamp(date), prices[0], prices[1], prices[2], prices[3], 1000);
            date = date.plusDays(1);
        }
        return bars.build("A", Samples.DAILY);
    }

    @ParameterizedTest
    @EnumSource(names = {"DAY", "FIVE_MINUTES"})
    void aGeneratedMarketHasNoFindings(Interval interval) {
        assertThat(findings(Samples.market(interval, 0.3).bars("A"))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            40 4000 39 40,       40 41 39 40 | bad-tick: the high is 100 times the prices around it
            40 41 4 40,          40 41 39 40 | bad-tick: the low is 0.1 times the prices around it
            4000 4100 3900 4000, 40 41 39 40 | bad-bar: the close is 100 times the prices around it
            40 400 39 400,       40 41 39 40 | bad-bar: the close is 10 times the prices around it
            0.4 41 0.4 40,       40 41 39 40 | bad-bar: the open is 0.01 times the prices around it
            1e300 1e300 1e300 1e300, 40 41 39 40 | bad-bar: the bar cannot be real (huge value)
            40 120 39 40,        40 41 39 40 | large-move: the high is 3 times the prices around it
            40 40 4 4,           4 4 4 4     | large-move: the close is 0.1 times the one before
            20.6 21 20 20.6,     20 21 20 20 | possible-split: the price jumps by -48.50%, as in a 2:1 split, and no split is recorded
            27 27 26 26,         26 27 26 26 | possible-split: the price jumps by -32.50%, as in a 3:2 split, and no split is recorded
            410 420 400 400, 400 400 400 400 | possible-split: the price jumps by +925.00%, as in a 10:1 reverse split, and no split is recorded
            """)
    void anOddBarIsNamedForWhatItIsAndItsNeighboursAreNot(String bars, String expected) {
        assertThat(findings(week("40 41 39 40, " + bars))).containsExactly("2024-03-05 " + expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"31 32 30 31, 31 31 31 31", "40 41 26 39, 39 40 38 39", "24 25 23 24, 24 24 24 24"})
    void ordinaryNewsAndAFlashCrashAreNoFindings(String bars) {
        assertThat(findings(week("40 41 39 40, " + bars))).isEmpty();
    }

    @Test
    void aSplitThatTheVendorsFactorsAllowForIsNoFinding() {
        Bars raw = Samples.scaled(CALM, bar -> bar < 30 ? 4 : 1, bar -> 1);

        assertThat(findings(raw)).singleElement().asString().contains("4:1 split");
        assertThat(HealthChecks.of(raw, Factors.of(raw.time(), bar -> bar < 30 ? 0.25 : 1)))
                .isEmpty();
    }

    @Test
    void missingSessionsAreGapsAndHolidaysAreNot() {
        // The twelfth bar is of the Thursday before a Monday holiday.
        assertThat(findings(CALM.filter(bar -> bar != 2 && (bar < 11 || bar > 13))))
                .containsExactly(
                        "2019-01-04 gap: the bar is missing", "2019-01-17 gap: 3 bars are missing, up to 2019-01-22");
    }

    @Test
    void intradayBarsHaveAGapOnlyFromTwoHoursOn() {
        Bars bars = Samples.market(Interval.FIVE_MINUTES, 0).bars("A").slice(0, 78);

        assertThat(findings(bars.filter(bar -> bar < 6 || bar > 28))).isEmpty();
        assertThat(findings(bars.filter(bar -> bar < 6 || bar > 29)))
                .containsExactly("2024-09-03T14:00:00Z gap: 24 bars are missing, up to 2024-09-03T15:55:00Z");
    }

    @Test
    void aBarOnASaturdayIsOffTheCalendar() {
        assertThat(findings(week(String.join(",", Collections.nCopies(6, "40 41 39 40")))))
                .containsExactly("2024-03-09 off-calendar: the calendar nyse has no session on that date");
    }

    @Test
    void aBadHighIsSkippedAndTheRestOfItsBarIsKept() {
        Bars bars = week("40 41 39 40, 40 4000 30 39, 39 40 38 39, 3900 3900 3900 3900, 39 40 38 39");
        Bars usable = HealthChecks.withoutBad(bars, HealthChecks.of(bars, Factors.NONE));

        assertThat(usable.high()).containsExactly(41, 40, 40, 40);
        assertThat(usable.low()).containsExactly(39, 30, 38, 38);
    }
}
