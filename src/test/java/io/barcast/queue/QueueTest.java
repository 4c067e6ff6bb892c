package io.barcast.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.barcast.db.UnavailableException;
import io.barcast.ingest.IngestSpec;
import io.barcast.strategy.ForecastSpec;
import io.barcast.strategy.ShardSpec;
import io.barcast.support.ConflictException;
import io.barcast.support.Environment;
import io.barcast.support.InvalidInputException;
import io.barcast.support.NotFoundException;
import io.barcast.support.Source;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class QueueTest {
    private static final Failure CRASH = new Failure(FailureReason.CRASHED, "gone");
    private static final JobTypes AS_GIVEN = new JobTypes(
            List.of(asGiven(IngestSpec.KIND, IngestSpec.class), asGiven(ForecastSpec.KIND, ForecastSpec.class)),
            Map.of(asGiven(ShardSpec.KIND, Bare.class), ""));

    /** A spec or a plan with nothing in it. */
    private record Bare(JobKind kind) implements JobSpec, JobPlan {}

    /** A kind whose jobs need nothing stored, so that only the queue is tested. */
    private static <S extends JobSpec> JobType<S, Bare, Void> asGiven(JobKind kind, Class<S> type) {
        return new JobType<>(kind, type, Bare.class, Void.class, (jdbi, environment) -> new Task<>() {
            @Override
            public Bare plan(S spec, List<Source> files) {
                InvalidInputException.require(!spec.toString().contains("missing"), "model", "is unknown");
                return new Bare(kind);
            }

            @Override
            public List<ChildJob> split(long job, Bare plan, int shards) {
                return Collections.nCopies(
                        shards == 1 ? 0 : shards, new ChildJob(new Bare(ShardSpec.KIND), List.of(), true));
            }

            @Override
            public Publication<Void> run(Bare plan, JobContext context) {
                throw new AssertionError("these tests start no worker");
            }
        });
    }

    private final TestApp app = new TestApp();
    private final JobStore jobs = new JobStore(app.jdbi);
    private final Intake intake = new Intake(app.jdbi, new Tasks(AS_GIVEN, app.jdbi, new Environment(Map.of())));
    private final Deadlines deadlines = new Deadlines(app.jdbi, Duration.ZERO);
    private final Leases leases = app.leases;

    @AfterEach
    void close() {
        app.close();
    }

    private long add(String spec) {
        return submit(spec, null, "bytes");
    }

    private long submit(String spec, String key, String file) {
        return intake.submit(
                        new Submission(
                                Samples.spec(spec.replace("; ", "\n")),
                                spec.contains("ingest") ? List.of(Samples.text("a.csv", file)) : List.of(),
                                key),
                        false)
                .id();
    }

    private Optional<Lease> next() {
        return app.claims.next(Integer.MAX_VALUE);
    }

    private Lease begin() {
        sql("update job set not_before = now()");
        Lease lease = next().orElseThrow();
        assertThat(leases.begin(lease, "w")).isTrue();
        return lease;
    }

    private void sql(String statement) {
        app.jdbi.useHandle(handle -> handle.execute(statement));
    }

    /** Checks the deadlines as a dispatcher would that has reached the database for an hour. */
    private void enforceSteadily() {
        sql("delete from lease_watch");
        sql("insert into lease_watch values (true, now(), now() - interval '1 hour')");
        deadlines.enforce();
    }

    private static <T> List<T> race(int threads, Supplier<T> work) {
        return Stream.generate(() -> CompletableFuture.supplyAsync(work, task -> new Thread(task).start()))
                .limit(threads)
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();
    }

    @Test
    void racingDispatchersClaimEachJobOnce() {
        List<Long> ids = Stream.generate(() -> add("kind: ingest")).limit(60).toList();

        List<List<Long>> claims = race(
                6,
                () -> Stream.generate(this::next)
                        .takeWhile(Optional::isPresent)
                        .map(lease -> lease.get().job())
                        .toList());

        assertThat(claims.stream().flatMap(List::stream)).containsExactlyInAnyOrderElementsOf(ids);
    }

    @Test
    void higherPrioritiesGoFirstAndLimitsHoldAcrossDispatchers() {
        Stream.of(
                        "kind: ingest",
                        "kind: ingest; priority: 5",
                        "kind: ingest; priority: 5",
                        "kind: forecast; model: m; priority: -1")
                .forEach(this::add);
        var limited = new Claims(app.jdbi, LauncherKind.LOCAL, Leases.USUAL_TERM, Map.of(IngestSpec.KIND, 1));

        assertThat(race(6, () -> limited.next(10)).stream().flatMap(Optional::stream))
                .map(Lease::job)
                .containsExactlyInAnyOrder(2L, 4L);
        assertThat(app.claims.next(2)).isEmpty();
        assertThat(app.claims.next(3)).map(Lease::job).contains(3L);
    }

    @Test
    void aWorkerThatLostItsLeaseCanWriteNothing() {
        long id = add("kind: ingest");
        Lease stale = begin();
        sql("update job set lease_until = now()");
        enforceSteadily();
        Lease fresh = begin();

        assertThat(leases.renew(stale, JobProgress.DONE, true)).isFalse();
        assertThatThrownBy(() -> leases.succeed(
                        stale, handle -> handle.execute("insert into dispatcher values (gen_random_uuid(), now())")))
                .isInstanceOf(LeaseLostException.class);
        assertThatThrownBy(() -> new CheckpointStore(app.jdbi).save(stale, new ByteArrayInputStream(new byte[9])))
                .isInstanceOf(LeaseLostException.class);
        leases.fail(stale, new Failure(FailureReason.ERROR, "late"));
        new JobLogs(app.jdbi).append(stale, "late");
        leases.succeed(fresh, handle -> Map.of("by", 2));

        Job job = jobs.get(id);
        assertThat(app.count("dispatcher") + app.count("job_log") + app.count("blob"))
                .isZero();
        assertThat(job.result().path("by").asInt()).isEqualTo(2);
        assertThat(job.attempts().get(0).failure().reason()).isEqualTo(FailureReason.LEASE_EXPIRED);
        assertThat(job.attempts().get(1).failure()).isNull();
    }

    @Test
    void aFrozenWorkersLocksGoWithItsLease() {
        add("kind: ingest");
        Lease frozen = begin();

        assertThatThrownBy(() -> leases.succeed(frozen, transaction -> {
                    transaction.execute("select pg_advisory_xact_lock(7)");
                    CompletableFuture.runAsync(() -> {
                                sql("update job set lease_until = now()");
                                enforceSteadily();
                                sql("select pg_advisory_xact_lock(7)");
                            })
                            .orTimeout(30, TimeUnit.SECONDS)
                            .join();
                    return Map.of();
                }))
                .matches(e -> UnavailableException.behind(e).isPresent());
    }

    @Test
    void aLiveLeaseDoesNotExpireAndIsBegunOnce() {
        add("kind: ingest");
        Lease lease = begin();
        enforceSteadily();

        assertThat(leases.isHeld(lease)).isTrue();
        assertThat(leases.begin(lease, "twin")).isFalse();
    }

    @Test
    void crashesUseRetriesAndPreemptionsDoNot() {
        long id = add("kind: ingest; retries: 2");
        for (Failure failure : List.of(CRASH, new Failure(FailureReason.PREEMPTED, "spot"), CRASH)) {
            leases.fail(begin(), failure);
            assertThat(jobs.get(id).waiting()).isEqualTo("for its next attempt");
            assertThat(next()).isEmpty();
        }
        leases.fail(begin(), CRASH);

        assertThat(jobs.get(id).failure()).isEqualTo(CRASH);
    }

    @Test
    void attemptsThatUseNoRetryStillSlowDown() {
        add("kind: ingest");
        IntStream.range(0, 12)
                .forEach(unused -> leases.fail(begin(), new Failure(FailureReason.DATABASE_UNAVAILABLE, "")));

        assertThat(app.count("job where state = 'queued' and not_before > now() + interval '4 minutes'"))
                .isEqualTo(1);
    }

    @Test
    void aCheckpointReplacesTheLastRestoresRetriesAndGoesWithItsJob() throws IOException {
        long id = add("kind: ingest; retries: 1");
        var checkpoints = new CheckpointStore(app.jdbi);
        byte[] state = new byte[3_000_000];
        for (byte round = 1; round <= 3; round++) {
            Lease lease = begin();
            state[2_999_999] = round;
            checkpoints.save(lease, new ByteArrayInputStream(state));
            leases.fail(lease, CRASH);
        }

        assertThat(checkpoints.open(id).orElseThrow().readAllBytes()).isEqualTo(state);
        assertThat(jobs.cancel(id).attempts()).hasSize(3);
        assertThat(app.count("blob")).as("only the upload").isEqualTo(app.count("job_file"));
    }

    @Test
    void afterAnOutageWorkersGetTimeToReportAndDeadOnesUseNoRetry() {
        long id = add("kind: ingest; retries: 0");
        Lease lease = begin();
        enforceSteadily();
        sql("update lease_watch set checked_at = now() - interval '5 minutes'");
        sql("update job set lease_until = now() - interval '4 minutes'");

        new Deadlines(app.jdbi, Deadlines.USUAL_SETTLING).enforce();
        assertThat(leases.isHeld(lease)).isTrue();

        deadlines.enforce();
        assertThat(jobs.get(id).state()).isEqualTo(JobState.QUEUED);
    }

    @Test
    void aHeartbeatWithoutProgressStallsAndALongAttemptTimesOut() {
        long id = add("kind: ingest; stallSeconds: 60; timeoutSeconds: 600");
        Lease stuck = begin();
        sql("update job set progress_at = now() - interval '61 seconds'");
        leases.renew(stuck, JobProgress.STARTING, /* moved= */ false);
        enforceSteadily();
        begin();
        sql("update job_attempt set begun_at = now() - interval '601 seconds'");
        enforceSteadily();

        assertThat(jobs.get(id).attempts())
                .map(attempt -> attempt.failure().reason())
                .containsExactly(FailureReason.STALLED, FailureReason.TIMED_OUT);
        assertThat(jobs.get(id).state()).isEqualTo(JobState.FAILED);
    }

    @Test
    void cancellingEndsTheLeaseButNotAFinishedJob() {
        long running = add("kind: ingest");
        Lease lease = begin();
        long done = add("kind: ingest");
        leases.succeed(begin(), handle -> Map.of());

        assertThat(jobs.cancel(running).state()).isEqualTo(JobState.CANCELLED);
        assertThat(jobs.cancel(running).attempts().get(0).failure().reason()).isEqualTo(FailureReason.CANCELLED);
        assertThat(leases.renew(lease, JobProgress.DONE, true)).isFalse();
        assertThatThrownBy(() -> jobs.cancel(done)).isInstanceOf(ConflictException.class);
        assertThatThrownBy(() -> jobs.cancel(999)).isInstanceOf(NotFoundException.class);
    }

    @Test
    void aRetryKeepsTheIdAndTheFilesAndRevivesWhatFailedWithIt() {
        long first = add("kind: ingest; retries: 0");
        long second = add("kind: forecast; model: m; after: [1]");
        long cancelled = add("kind: forecast; model: m; after: [1]");
        jobs.cancel(cancelled);
        Lease old = begin();
        assertThatThrownBy(() -> jobs.retry(first)).hasMessageContaining("is running");
        leases.fail(old, CRASH);
        intake.prepare();
        assertThatThrownBy(() -> jobs.retry(second)).hasMessageContaining("needs job 1");

        Job again = jobs.retry(first);

        assertThat(again.state()).isEqualTo(JobState.QUEUED);
        assertThat(again.failure()).isNull();
        assertThat(again.finishedAt()).isNull();
        assertThat(jobs.get(second).waiting()).isEqualTo("for job " + first);
        assertThat(jobs.get(cancelled).state()).isEqualTo(JobState.CANCELLED);
        assertThat(new JobFiles(app.jdbi).of(first)).hasSize(1);
        assertThat(begin()).isEqualTo(new Lease(first, 2));
        assertThat(leases.isHeld(old)).isFalse();
        assertThatThrownBy(() -> jobs.retry(999)).isInstanceOf(NotFoundException.class);
    }

    @Test
    void aRetryRepeatsOnlyTheShardsThatDidNotSucceed() {
        long parent = add("kind: forecast; model: m; shards: 3");
        leases.succeed(begin(), handle -> Map.of());
        Lease shard = begin();
        leases.fail(shard, new Failure(FailureReason.OUT_OF_MEMORY, "too small"));
        intake.prepare();
        assertThatThrownBy(() -> jobs.retry(shard.job())).hasMessageContaining("part of job " + parent);

        jobs.retry(parent);
        intake.prepare();

        assertThat(jobs.get(parent).state()).isEqualTo(JobState.QUEUED);
        assertThat(jobs.children(parent))
                .map(Job::state)
                .containsExactly(JobState.SUCCEEDED, JobState.QUEUED, JobState.QUEUED);
    }

    @Test
    void anIngestWhoseFilesAreGoneIsNotRetried() {
        long refused = add("kind: ingest");
        leases.fail(begin(), new Failure(FailureReason.BAD_INPUT, "unreadable"));
        long forgotten = jobs.cancel(add("kind: ingest")).id();
        sql("update job set finished_at = now() - interval '8 days' where id = " + forgotten);
        jobs.cancel(add("kind: ingest"));

        assertThat(app.count("blob")).isEqualTo(1);
        Stream.of(refused, forgotten)
                .forEach(id -> assertThatThrownBy(() -> jobs.retry(id)).hasMessageContaining("no files any more"));
    }

    @Test
    void aReservedJobIsLeftToItsSubmitter() {
        long id = intake.submit(new Submission(Samples.spec("kind: ingest"), List.of(), null), true)
                .id();

        assertThat(next()).isEmpty();
        assertThat(app.claims.toward(id)).contains(new Lease(id, 1));
    }

    @Test
    void oneKeyGivesOneJobAndRefusesOtherContent() {
        assertThat(race(5, () -> submit("kind: ingest; priority: 1", "k", "a"))).containsOnly(1L);
        assertThat(submit("{\"priority\": 1, \"kind\": \"ingest\"}", "k", "a")).isEqualTo(1);
        assertThatThrownBy(() -> submit("kind: ingest; priority: 2", "k", "a")).isInstanceOf(ConflictException.class);
        assertThatThrownBy(() -> submit("kind: ingest; priority: 1", "k", "b")).hasMessageContaining("job 1");
        assertThat(app.count("job")).isEqualTo(1);
    }

    @Test
    void aJobIsResolvedWhenThoseBeforeItSucceedAndFailsWithThem() {
        long first = add("kind: ingest");
        long second = add("kind: forecast; model: missing; after: [1]");
        long third = add("kind: ingest; after: [1, 2]");
        Lease lease = begin();
        intake.prepare();
        assertThat(next()).isEmpty();
        assertThat(jobs.get(second).waiting()).isEqualTo("for job " + first);

        leases.succeed(lease, handle -> Map.of());
        intake.prepare();

        assertThat(jobs.get(second).failure().reason()).isEqualTo(FailureReason.BAD_INPUT);
        assertThat(jobs.get(third).failure())
                .isEqualTo(new Failure(FailureReason.DEPENDENCY_FAILED, "job 2 failed: model: is unknown"));
        assertThatThrownBy(() -> add("kind: ingest; after: [4]")).hasMessage("after: there is no job 4");
    }

    @Test
    void aFailedShardFailsItsParentAndCancelsItsSiblings() {
        long parent = add("kind: forecast; model: m; shards: 3; priority: 7");
        leases.fail(begin(), new Failure(FailureReason.OUT_OF_MEMORY, "too small"));
        intake.prepare();

        assertThat(jobs.get(parent).failure().message()).contains("too small");
        assertThat(jobs.children(parent))
                .map(Job::state)
                .containsExactly(JobState.FAILED, JobState.CANCELLED, JobState.CANCELLED);
        assertThat(jobs.children(parent).get(0).spec().path("priority").asInt()).isEqualTo(7);
    }

    @Test
    void onlyOldLogsOfEndedJobsAreSwept() {
        add("kind: ingest");
        add("kind: ingest");
        Stream.of(begin(), begin()).forEach(lease -> new JobLogs(app.jdbi).append(lease, "line"));
        jobs.cancel(1);
        sql("update job_log set time = now() - interval '40 days'");
        sql("update job set finished_at = finished_at - interval '31 days'");

        new Retention(app.jdbi, Duration.ofDays(30)).sweep();

        assertThat(app.barcast.jobs().logs(1, 0)).isEmpty();
        assertThat(app.barcast.jobs().logs(2, 0)).hasSize(1);
    }

    @Test
    void listsArePagedNewestFirst() {
        IntStream.range(0, 5).forEach(unused -> add("kind: ingest"));
        jobs.cancel(4);

        JobPage first = jobs.list(new JobQuery(JobState.QUEUED, IngestSpec.KIND, null, null, null, 2));
        JobPage second = jobs.list(new JobQuery(JobState.QUEUED, null, null, null, first.next(), 2));

        assertThat(first.jobs()).extracting(Job::id).containsExactly(5L, 3L);
        assertThat(second.jobs()).extracting(Job::id).containsExactly(2L, 1L);
        assertThat(second.next()).isNull();
    }
}
