package io.barcast.queue.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.barcast.db.Migrations;
import io.barcast.db.UnavailableException;
import io.barcast.market.Bars;
import io.barcast.market.Interval;
import io.barcast.queue.JobState;
import io.barcast.queue.Lease;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WorkerTest {
    private static final String TRAIN = "kind: train\npreset: nova\noverrides: " + Samples.TINY;

    private final TestApp app = new TestApp();
    private final Bars bars = Samples.market(Interval.DAY, 0.5).bars("A");

    @AfterEach
    void close() {
        app.close();
    }

    /** Starts a training job whose worker has been told to stop, so that it saves after its first step. */
    private long interruptedJob() {
        app.ingest(bars.slice(0, 1450));
        long id = app.submit(TRAIN).id();
        Lease lease = app.claims.toward(id).orElseThrow();
        Worker worker = app.worker(lease);
        worker.stop();
        assertThat(worker.work(() -> {})).isEqualTo(WorkerExit.TERMINATED);
        app.leases.fail(lease, WorkerExit.INTERRUPTED);
        app.jdbi.useHandle(handle -> handle.execute("update job set not_before = now()"));
        return id;
    }

    private String logOfFinished(long id) {
        assertThat(app.finish(id).state()).isEqualTo(JobState.SUCCEEDED);
        return app.barcast.jobs().logs(id, 0).toString();
    }

    @Test
    void newBarsAfterTheJobsRangeDoNotSpoilItsCheckpoint() {
        long id = interruptedJob();
        app.ingest(bars);

        assertThat(logOfFinished(id)).contains("saved a checkpoint", "resuming from step 1");
        assertThat(app.count("checkpoint")).isZero();
    }

    @Test
    void aChangedBarInsideTheRangeStartsItOver() {
        long id = interruptedJob();
        app.ingest(Samples.scaled(bars, i -> 1, i -> i == 500 ? 2 : 1));

        assertThat(logOfFinished(id)).contains("starting over").doesNotContain("resuming");
    }

    @Test
    void aWorkerRefusesASchemaThatItDoesNotKnow() {
        app.jdbi.useHandle(
                handle -> handle.execute("update flyway_schema_history set version = '99' where version = '1'"));

        assertThatThrownBy(() -> Migrations.requireLatest(app.barcast.database()))
                .hasMessageContaining("schema version 99")
                .matches(e -> !((UnavailableException) e).mayPass());
    }
}
