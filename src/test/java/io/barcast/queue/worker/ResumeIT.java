package io.barcast.queue.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.barcast.market.Interval;
import io.barcast.queue.Job;
import io.barcast.report.Export;
import io.barcast.testing.Installation;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResumeIT {
    private static final String TRAIN = "kind: train\npreset: helios\nrecipe: paper\noverrides: "
            + Samples.TINY.replace(
                    "\"maxSteps\": 30", "\"maxSteps\": 900, \"dropout\": 0.2, \"stride\": 3, \"patience\": 99");

    @Test
    void trainingKilledThreeTimesEndsWithTheSameWeightsToTheBit(@TempDir Path folder) throws IOException {
        try (var app = new TestApp();
                var barcast = new Installation(folder)) {
            app.ingest(Samples.market(Interval.FIVE_MINUTES, 0.8).bars("A"));
            barcast.environment.putAll(app.settings);
            long unbroken = barcast.pipe(TRAIN, "run", "-").json().path("id").asLong();

            long broken = unbroken + 1;
            Installation.Running run = barcast.start(Map.of("BARCAST_CHECKPOINT_SECONDS", "0"), TRAIN, "run", "-");
            double[] points =
                    new SplittableRandom().doubles(3, 0.05, 0.75).sorted().toArray();
            for (int kill = 0; kill < points.length; kill++) {
                int attempt = kill + 1;
                ProcessHandle worker = run.worker();
                await().atMost(Duration.ofMinutes(3))
                        .pollInterval(Duration.ofMillis(20))
                        .until(() -> {
                            Job job = app.barcast.jobs().get(broken);
                            return job.attempts().size() == attempt
                                    && job.progress() != null
                                    && job.progress().phase().equals("training")
                                    && job.progress().fraction() > points[attempt - 1];
                        });
                worker.destroyForcibly();
                await().until(() -> app.barcast
                                .jobs()
                                .get(broken)
                                .attempts()
                                .get(attempt - 1)
                                .endedAt()
                        != null);
            }

            assertThat(run.finish().json().path("attempts")).hasSize(4);
            assertThat(app.barcast.jobs().allLogs(broken, 0))
                    .filteredOn(line -> line.text().startsWith("resuming"))
                    .hasSize(3);
            assertThat(weights(app, broken))
                    .as("killed at %s", Arrays.toString(points))
                    .isEqualTo(weights(app, unbroken));
        }
    }

    private static byte[] weights(TestApp app, long job) throws IOException {
        var out = new ByteArrayOutputStream();
        app.barcast.exports().export(job, Export.WEIGHTS).body().writeTo(out);
        return out.toByteArray();
    }
}
