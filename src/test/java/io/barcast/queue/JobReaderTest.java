package io.barcast.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.barcast.support.NotFoundException;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jdbi.v3.core.JdbiException;
import org.junit.jupiter.api.Test;

class JobReaderTest {
    @Test
    void eachOfManyCallersGetsItsOwnJobAsItNowStands() {
        try (var app = new TestApp()) {
            var jobs = new JobStore(app.jdbi);
            var reader = new JobReader(jobs);
            IntStream.range(0, 5)
                    .forEach(unused ->
                            app.jdbi.useHandle(handle -> Intake.insert(handle, Samples.spec("kind: ingest"))));

            List<CompletableFuture<Job>> answers =
                    LongStream.range(0, 1200).mapToObj(i -> reader.read(i % 6)).toList();

            for (int i = 0; i < answers.size(); i++) {
                if (i % 6 == 0) {
                    assertThatThrownBy(answers.get(i)::join).hasCauseInstanceOf(NotFoundException.class);
                } else {
                    assertThat(answers.get(i).join().id()).isEqualTo(i % 6);
                }
            }
            Job cancelled = jobs.cancel(3);
            assertThat(reader.read(3).join()).isEqualTo(cancelled);
            app.barcast.close();
            assertThatThrownBy(reader.read(3)::join).hasCauseInstanceOf(JdbiException.class);
        }
    }
}
