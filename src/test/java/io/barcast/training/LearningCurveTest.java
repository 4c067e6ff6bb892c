package io.barcast.training;

import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.forecast.LearningCurve;
import io.barcast.market.Interval;
import io.barcast.queue.Failure;
import io.barcast.queue.FailureReason;
import io.barcast.queue.Lease;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class LearningCurveTest {
    @Test
    void aRunningJobShowsTheCurveOfItsLatestAttemptAlone() {
        try (var app = new TestApp()) {
            app.ingest(Samples.market(Interval.DAY, 0).bars("A"));
            long id = app.submit("kind: train\npreset: orion\noverrides: " + Samples.tiny("'maxSteps': 5"))
                    .id();
            var store = new LearningCurveStore(app.jdbi);
            Supplier<List<LearningCurve.Point>> shown =
                    () -> app.barcast.models().learningCurve(app.barcast.jobs().get(id));
            var start = new LearningCurve.Point(0, null, 0.7);
            var dead = new LearningCurve.Point(40, 0.5, 0.6);

            Lease first = app.claims.toward(id).orElseThrow();
            store.add(first, start);
            store.add(first, dead);
            assertThat(shown.get()).containsExactly(start, dead);

            app.leases.fail(first, new Failure(FailureReason.CRASHED, "gone"));
            assertThat(shown.get()).isEmpty();

            app.jdbi.useHandle(handle -> handle.execute("update job set not_before = now()"));
            Lease second = app.claims.toward(id).orElseThrow();
            store.add(second, start);
            store.add(first, new LearningCurve.Point(80, 0.4, 0.5));
            assertThat(shown.get()).containsExactly(start);

            app.worker(second).work(() -> {});
            assertThat(shown.get()).extracting(LearningCurve.Point::step).containsExactly(0, 5);
            assertThat(app.count("learning_point")).isZero();
        }
    }
}
