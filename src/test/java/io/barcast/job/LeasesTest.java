package io.barcast.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.barcast.support.ConflictException;
import io.barcast.support.NotFoundException;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LeasesTest {
    private static final Failure CRASH = new Failure(FailureReason.CRASHED, "gone");

    private final TestApp app = new TestApp();
    private final JobStore jobs = new JobStore(app.jdbi);
    private final Leases leases = app.leases;

    @AfterEach
    void close() {
        app.close();
    }

    private long add(boolean reserved) {
        JobSpec spec = Samples.spec("kind: ingest");
        return jobs.add(spec, spec, List.of(Samples.text("a.csv", "bytes")), reserved)
                .id();
    }

    private Lease claimNow() {
        app.jdbi.useHandle(handle -> handle.execute("update job set not_before = now()"));
        return leases.claimNext().orElseThrow();
    }

    @Test
    void racingDispatchersClaimEachJobOnce() {
        List<Long> ids = Stream.generate(() -> add(false)).limit(60).toList();
        ExecutorService threads = Executors.newFixedThreadPool(6);

        List<CompletableFuture<List<Long>>> claims = IntStream.range(0, 6)
                .mapToObj(unused -> CompletableFuture.supplyAsync(
                        () -> Stream.generate(leases::claimNext)
                                .takeWhile(Optional::isPresent)
                                .map(lease -> lease.get().job())
                                .toList(),
                        threads))
                .toList();

        assertThat(claims.stream().flatMap(claim -> claim.join().stream())).containsExactlyInAnyOrderElementsOf(ids);
        threads.shutdown();
    }

    @Test
    void aWorkerThatLostItsLeaseCanWriteNothing() {
        long id = add(false);
        Lease stale = new Leases(app.jdbi, Duration.ZERO).claimNext().orElseThrow();
        leases.expire();
        Lease fresh = claimNow();

        assertThat(leases.renew(stale, JobProgress.DONE)).isFalse();
        assertThat(leases.begin(stale)).isFalse();
        assertThatThrownBy(() -> leases.succeed(
                        stale, handle -> handle.execute("insert into dispatcher values (gen_random_uuid(), now())")))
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
    void aLiveLeaseDoesNotExpireAndIsBegunOnce() {
        add(false);
        Lease lease = claimNow();
        leases.expire();

        assertThat(List.of(leases.isHeld(lease), leases.begin(lease), leases.begin(lease)))
                .containsExactly(true, true, false);
    }

    @Test
    void theThirdCrashFailsAJobAndInterruptionsDoNotCount() {
        long id = add(false);
        for (Failure failure : List.of(CRASH, new Failure(FailureReason.INTERRUPTED, "stop"), CRASH)) {
            leases.fail(claimNow(), failure);
            assertThat(jobs.get(id).state()).isEqualTo(JobState.QUEUED);
            assertThat(leases.claimNext()).as("it backs off").isEmpty();
        }
        leases.fail(claimNow(), CRASH);

        assertThat(jobs.get(id).state()).isEqualTo(JobState.FAILED);
        assertThat(jobs.get(id).failure()).isEqualTo(CRASH);
    }

    @Test
    void cancellingEndsTheLeaseButNotAFinishedJob() {
        long running = add(false);
        Lease lease = claimNow();
        long done = add(false);
        leases.succeed(claimNow(), handle -> Map.of());

        assertThat(jobs.cancel(running).state()).isEqualTo(JobState.CANCELLED);
        assertThat(jobs.cancel(running).attempts().get(0).failure().reason()).isEqualTo(FailureReason.CANCELLED);
        assertThat(leases.renew(lease, JobProgress.DONE)).isFalse();
        assertThatThrownBy(() -> jobs.cancel(done)).isInstanceOf(ConflictException.class);
        assertThatThrownBy(() -> jobs.cancel(999)).isInstanceOf(NotFoundException.class);
    }

    @Test
    void aReservedJobIsLeftToItsSubmitter() {
        long id = add(true);

        assertThat(leases.claimNext()).isEmpty();
        assertThat(leases.claim(id)).contains(new Lease(id, 1));
    }

    @Test
    void listsArePagedNewestFirst() {
        IntStream.range(0, 5).forEach(unused -> add(false));
        jobs.cancel(4);

        JobPage first = jobs.list(new JobQuery(JobState.QUEUED, JobKind.INGEST, null, 2));
        JobPage second = jobs.list(new JobQuery(JobState.QUEUED, null, first.next(), 2));

        assertThat(first.jobs()).extracting(Job::id).containsExactly(5L, 3L);
        assertThat(second.jobs()).extracting(Job::id).containsExactly(2L, 1L);
        assertThat(second.next()).isNull();
    }
}
