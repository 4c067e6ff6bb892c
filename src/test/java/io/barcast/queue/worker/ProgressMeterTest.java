package io.barcast.queue.worker;

import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.queue.JobProgress;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressMeterTest {
    @Test
    void theTimeLeftFollowsThePresentPhasesRate() {
        var seconds = new AtomicLong();
        var meter = new ProgressMeter(() -> TimeUnit.SECONDS.toNanos(seconds.get()));
        meter.report("loading", 0, 10);
        seconds.set(100);
        meter.report("training", 0, 400);
        assertThat(meter.latest().secondsLeft()).isNull();

        seconds.set(110);
        meter.report("training", 100, 400);

        assertThat(meter.latest()).isEqualTo(new JobProgress("training", 0.25, 30L));
    }
}
