package io.barcast.bars;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.barcast.market.Bars;
import io.barcast.market.CalendarSpec;
import io.barcast.market.Coverage;
import io.barcast.market.Interval;
import io.barcast.queue.Job;
import io.barcast.queue.JobState;
import io.barcast.support.ConflictException;
import io.barcast.support.Json;
import io.barcast.support.NotFoundException;
import io.barcast.testing.Markets;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CalendarsTest {
    private final TestApp app = new TestApp();
    private final CalendarService calendars = app.barcast.market().calendars();
    private final BarStore store = new BarStore(app.jdbi);
    private final Bars berlin = Markets.bars("SAP", Markets.XETRA, Interval.FIVE_MINUTES, "2024-04-29", "2024-05-03");

    @AfterEach
    void close() {
        app.close();
    }

    private String refusal(String spec, Bars bars) {
        Job job = app.attempt(spec, Samples.file(bars));
        assertThat(job.state()).isEqualTo(JobState.FAILED);
        return Json.write(job.attempts());
    }

    @Test
    void aSymbolKeepsItsCalendarInLaterLoadsUntilItsBarsAreDeleted() {
        assertThat(refusal("kind: ingest", berlin)).contains("outside the hours of the calendar nyse");
        assertThatThrownBy(() -> app.submit("kind: ingest\ncalendar: xetra", Samples.file(berlin)))
                .hasMessageContaining("calendar: there is no calendar");
        calendars.apply(Markets.specs(Markets.XETRA_YAML));
        app.run("kind: ingest\ncalendar: XETRA", Samples.file(berlin));
        app.run("kind: ingest\ninterval: 5m", Samples.text("night.csv", """
                time,symbol,open,high,low,close,volume
                2024-05-06 09:30,SAP,100,101,99,100,5
                2024-05-06 09:30,ACME,100,101,99,100,5
                """));

        assertThat(store.all())
                .extracting(series -> series.calendar() + " "
                        + Instant.ofEpochSecond(series.loaded().last()))
                .containsExactly("nyse 2024-05-06T13:30:00Z", "xetra 2024-05-06T07:30:00Z");
        StoredSeries days = store.find("SAP", Interval.DAY);
        Bars resampled = store.load(days, days.span());
        assertThat(Markets.stamps(resampled)).containsExactly("2024-04-29", "2024-04-30", "2024-05-02", "2024-05-03");
        assertThat(resampled.open()[0]).isEqualTo(berlin.open()[0]);
        assertThat(Coverage.of(resampled).missing()).isZero();

        assertThat(refusal("kind: ingest\ncalendar: 24x7", resampled))
                .contains("SAP, which is stored on the calendar xetra");
        app.barcast.market().deleteBars("SAP", null);
        app.run("kind: ingest\ncalendar: 24x7", Samples.file(resampled));
        assertThat(store.find("SAP", null).calendar()).isEqualTo("24x7");
    }

    @Test
    void whileACalendarHasSymbolsOnlyItsHolidaysCanChange() {
        calendars.apply(Markets.specs(Markets.XETRA_YAML.replace("2024-05-01, ", "")));
        app.run("kind: ingest\ncalendar: xetra", Samples.file(berlin));
        Supplier<Long> missing = () -> app.barcast
                .market()
                .coverage(List.of(), null, null)
                .series()
                .get(0)
                .missing();
        assertThat(missing.get()).isEqualTo(102);
        calendars.apply(Markets.specs(Markets.XETRA_YAML));
        assertThat(missing.get()).isZero();

        List<CalendarSpec> longer = List.of(
                Markets.LONDON.described(),
                Markets.specs(Markets.XETRA_YAML.replace("17:30", "20:00")).get(0));
        assertThatThrownBy(() -> calendars.apply(longer))
                .isInstanceOf(ConflictException.class)
                .hasMessageContaining("the bars of SAP");
        assertThatThrownBy(() -> calendars.delete("xetra"))
                .isInstanceOf(ConflictException.class)
                .hasMessageContaining("the bars of SAP");
        assertThatThrownBy(() -> calendars.delete("nyse")).hasMessageContaining("built in");
        assertThat(calendars.list()).extracting(CalendarSpec::name).containsExactly("nyse", "24x7", "xetra");

        app.barcast.market().deleteBars("SAP", null);
        calendars.apply(longer);
        calendars.delete("xetra");
        assertThatThrownBy(() -> calendars.get("xetra"))
                .isInstanceOf(NotFoundException.class)
                .hasMessageContaining("nyse, 24x7, london");
    }
}
