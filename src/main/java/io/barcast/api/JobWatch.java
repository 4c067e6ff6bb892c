package io.barcast.api;

import io.barcast.queue.Job;
import io.barcast.queue.JobReader;
import io.barcast.queue.JobService;
import io.barcast.queue.LogLine;
import io.barcast.support.Json;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.ws.rs.sse.OutboundSseEvent;
import jakarta.ws.rs.sse.Sse;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows one job for one client. It polls the database, so any replica can serve it, and holds no thread in between. */
final class JobWatch {
    private static final Duration PAUSE = Duration.ofMillis(200);
    /** Proxies close streams that say nothing. */
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(20);

    private final JobService jobs;
    private final JobReader reader;
    private final long id;
    private @Nullable Job sent;
    private long lastLine;
    private Instant lastSent = Instant.MIN;

    JobWatch(JobService jobs, JobReader reader, long id) {
        this.jobs = jobs;
        this.reader = reader;
        this.id = id;
    }

    /** The job once it has ended, or as it stands when the time is up. */
    Uni<Job> end(Duration patience) {
        return patience.isZero()
                ? read()
                : until(Instant.now().plus(patience)).collect().last();
    }

    /** A {@code log} event for each line after the given one, and a {@code job} event for each change, up to its end. */
    Multi<OutboundSseEvent> events(Sse sse, long afterLine) {
        lastLine = afterLine;
        return until(Instant.MAX)
                .emitOn(Infrastructure.getDefaultWorkerPool())
                .map(job -> news(sse, job))
                .onItem()
                .disjoint();
    }

    private List<OutboundSseEvent> news(Sse sse, Job latest) {
        List<OutboundSseEvent> events = new ArrayList<>();
        for (LogLine line : jobs.allLogs(id, lastLine)) {
            lastLine = line.id();
            events.add(sse.newEventBuilder()
                    .name("log")
                    .id(Long.toString(line.id()))
                    .data(Json.write(line))
                    .build());
        }
        if (!latest.equals(sent) || lastSent.plus(LONGEST_SILENCE).isBefore(Instant.now())) {
            events.add(
                    sse.newEventBuilder().name("job").data(Json.write(latest)).build());
            lastSent = Instant.now();
        }
        sent = latest;
        return events;
    }

    /** The job now, and again after each pause until it has ended or the time is up. */
    private Multi<Job> until(Instant deadline) {
        return read().repeat()
                .withDelay(PAUSE)
                .whilst(job -> !job.state().isFinal() && Instant.now().isBefore(deadline));
    }

    private Uni<Job> read() {
        return Uni.createFrom().completionStage(() -> reader.read(id));
    }
}
