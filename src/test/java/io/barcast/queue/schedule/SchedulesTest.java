package io.barcast.queue.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.barcast.app.JobCatalog;
import io.barcast.market.ExchangeCalendar;
import io.barcast.queue.Job;
import io.barcast.queue.JobQuery;
import io.barcast.support.ConflictException;
import io.barcast.support.InvalidInputException;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchedulesTest {
    private static final String NIGHTLY = "minutesAfterClose: 60; jobs: [{kind: forecast, model: m}]";

    private final TestApp app = new TestApp();
    private final AtomicReference<Instant> now = new AtomicReference<>();
    private final Schedules schedules = replica();

    @AfterEach
    void close() {
        app.close();
    }

    private Schedules replica() {
        return new Schedules(app.jdbi, now::get, JobCatalog.TYPES, unused -> {});
    }

    private static ScheduleSpec spec(String text) {
        try {
            return ScheduleSpec.read(
                    Samples.text("s", "name: s\n" + text.replace("; ", "\n")).open());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void put(String time, String text) {
        now.set(Instant.parse(time));
        schedules.put(spec(text));
    }

    /** Moves the clock in steps, with two replicas ticking at once at each. */
    private void runUntil(String time, Duration step) {
        Instant end = Instant.parse(time);
        while (now.get().isBefore(end)) {
            now.set(Collections.min(List.of(now.get().plus(step), end)));
            CompletableFuture<Void> other = CompletableFuture.runAsync(replica()::tick);
            schedules.tick();
            other.join();
        }
    }

    private void jumpTo(String time) {
        runUntil(time, Duration.ofDays(9999));
    }

    private List<Job> jobs() {
        return app.barcast.jobs().list(new JobQuery(null, null, "s", null, null, 1000)).jobs().stream()
                .sorted(Comparator.comparing(Job::id))
                .toList();
    }

    private List<String> slots() {
        return jobs().stream().map(job -> job.slot().toString()).toList();
    }

    @Test
    void aTimeThatSpringSkipsFiresOnceAtTheChange() {
        put("2025-03-08T00:00:00Z", "cron: 30 2 * * *; zone: America/New_York; jobs: [{kind: ingest}]");
        runUntil("2025-03-11T00:00:00Z", Duration.ofMinutes(20));

        assertThat(slots()).containsExactly("2025-03-08T07:30:00Z", "2025-03-09T07:00:00Z", "2025-03-10T06:30:00Z");
    }

    @Test
    void aTimeThatAutumnRepeatsFiresOnce() {
        put("2025-11-01T00:00:00Z", "cron: 30 1 * * *; zone: America/New_York; jobs: [{kind: ingest}]");
        runUntil("2025-11-04T00:00:00Z", Duration.ofMinutes(20));

        assertThat(slots()).containsExactly("2025-11-01T05:30:00Z", "2025-11-02T05:30:00Z", "2025-11-03T06:30:00Z");
    }

    @Test
    void slotsAfterTheCloseLeaveOutThanksgivingAndComeEarlyOnTheHalfDay() {
        put("2025-11-26T00:00:00Z", NIGHTLY);
        runUntil("2025-12-02T00:00:00Z", Duration.ofMinutes(50));

        assertThat(slots()).containsExactly("2025-11-26T22:00:00Z", "2025-11-28T19:00:00Z", "2025-12-01T22:00:00Z");
    }

    @Test
    void twoHundredMissedSlotsEachFireOnceWithTheirOwnDates() {
        List<LocalDate> days = ExchangeCalendar.NYSE
                .tradingDays(Samples.range("2025-02-03", "2026-01-01"))
                .subList(0, 200);
        put("2025-02-03T00:00:00Z", NIGHTLY + "; catchUp: all");
        jumpTo(days.get(199) + "T23:00:00Z");

        assertThat(jobs())
                .map(job -> ExchangeCalendar.NYSE.lastClosedBy(
                        Instant.parse(job.spec().path("asOf").asText())))
                .isEqualTo(days);
        assertThat(slots())
                .contains(
                        "2025-03-07T22:00:00Z", "2025-03-10T21:00:00Z", "2025-10-31T21:00:00Z", "2025-11-03T22:00:00Z");
    }

    @ParameterizedTest
    @CsvSource({"latest, 2025-06-06T23:00:00Z, 1", "none, 2025-06-06T23:00:00Z, 0", "none, 2025-06-06T21:09:00Z, 1"})
    void otherCatchUpPoliciesFireAtMostTheLastSlot(String policy, String time, int fired) {
        put("2025-01-01T00:00:00Z", NIGHTLY + "; catchUp: " + policy);
        jumpTo(time);

        assertThat(slots()).isEqualTo(Collections.nCopies(fired, "2025-06-06T21:00:00Z"));
        assertThat(schedules.get("s").nextSlot()).isEqualTo("2025-06-09T21:00:00Z");
    }

    @ParameterizedTest
    @CsvSource({
        "queue, queued for job 1",
        "allow, queued for a free worker",
        "skip, queued",
        "replace, cancelled for a free worker"
    })
    void theOverlapPolicyDecidesWhatASecondSlotDoes(String policy, String expected) {
        put("2025-06-02T00:00:00Z", NIGHTLY + "; overlap: " + policy);
        runUntil("2025-06-04T00:00:00Z", Duration.ofDays(1));

        List<Job> jobs = jobs();
        assertThat(jobs.get(0).state().label()
                        + (jobs.size() > 1 ? " " + jobs.get(1).waiting() : ""))
                .isEqualTo(expected);
    }

    @Test
    void aFailedNightFailsItsChainButNotTheNextNightAndCanBeBackfilled() {
        put(
                "2025-06-02T00:00:00Z",
                "minutesAfterClose: 60; jobs: [{kind: forecast, model: m}, {kind: backtest, model: m}]");
        runUntil("2025-06-04T00:00:00Z", Duration.ofDays(1));
        app.intake.prepare();

        assertThat(jobs())
                .map(job -> job.failure().reason().label())
                .containsExactly("bad-input", "dependency-failed", "bad-input", "dependency-failed");
        assertThat(schedules.backfill("s", Samples.range("2025-05-30", "2025-06-02")))
                .map(run -> run.slot().toString())
                .containsExactly("2025-05-30T21:00:00Z", "2025-06-02T21:00:00Z");
        assertThat(schedules.backfill("s", Samples.range("2025-05-30", "2025-06-02")))
                .isEmpty();
    }

    @Test
    void aPausedScheduleOwesNothingButCanBeRunByHand() {
        put("2025-06-02T00:00:00Z", NIGHTLY + "; catchUp: all");
        schedules.setPaused("s", true);
        jumpTo("2025-06-09T15:00:00Z");
        schedules.runNow("s");
        schedules.setPaused("s", false);
        schedules.tick();

        assertThat(jobs())
                .map(job -> ExchangeCalendar.NYSE
                        .lastClosedBy(Instant.parse(job.spec().path("asOf").asText()))
                        .toString())
                .as("Monday's session is still open")
                .containsExactly("2025-06-06");
    }

    @Test
    void theShippedFileRollsItsDatesAndSurvivesARestart() throws IOException {
        List<ScheduleSpec> shipped =
                ScheduleSpec.readAll(Files.newInputStream(Path.of("k8s/base/schedules.yaml")), JobCatalog.TYPES);
        now.set(Instant.parse("2025-04-15T00:00:00Z"));
        schedules.applyFile(shipped);
        now.set(Instant.parse("2025-05-20T00:00:00Z"));
        schedules.applyFile(shipped);

        assertThat(schedules.list())
                .map(schedule -> schedule.nextSlot().toString())
                .as("Good Friday makes Thursday the week's last day")
                .containsExactly("2025-05-01T02:00:00Z", "2025-04-15T21:30:00Z", "2025-04-18T00:00:00Z");
        schedules.tick();
        assertThat(app.barcast
                        .jobs()
                        .get(schedules.get("monthly-retraining").lastRun().lastJob())
                        .spec()
                        .path("validation"))
                .hasToString("{\"from\":\"2024-05-01\",\"to\":\"2024-10-30\"}");
        assertThatThrownBy(() -> schedules.delete("weekly-backtest")).isInstanceOf(ConflictException.class);
        schedules.applyFile(shipped.subList(0, 1));
        assertThat(schedules.list()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "jobs: [{kind: ingest}]|cron: give either",
                "cron: 0 1 * * *; jobs: [{kind: ingest}]|zone: goes with cron",
                "cron: 0 25 * * *; zone: UTC; jobs: [{kind: ingest}]|cron: '0 25 * * *' is not",
                "cron: 0 0 30 2 *; zone: UTC; jobs: [{kind: ingest}]|cron: ",
                "cron: 0 1 * * *; zone: Mars; jobs: [{kind: ingest}]|zone: is not",
                "minutesAfterClose: 5; jobs: [{kind: train, preset: nova}]|jobs[0].validation: is required",
                "minutesAfterClose: 5; jobs: [{kind: forecast, model: m, asOf: '${today}'}]|jobs[0].asOf: must be a date"
            })
    void aBadScheduleIsRefusedWithItsField(String text, String message) {
        assertThatThrownBy(() -> put("2025-01-01T00:00:00Z", text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith(message);
    }
}
