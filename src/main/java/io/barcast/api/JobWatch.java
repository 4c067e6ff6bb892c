package io.barcast.api;

import io.barcast.app.JobService;
import io.barcast.job.Job;
import io.barcast.job.LogLine;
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
import java.util.function.Supplier;

/** Follows one job for one client. It polls the database, so any replica can serve it, and holds no thread in between. */
final class JobWatch {
    private static final Duration PAUSE = Duration.ofMillis(400);
    /** Proxies close streams that say nothing. */
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(20);

    private final JobService jobs;
    private Job job;
    private long lastLine;
    private Instant lastSent = Instant.MIN;

    /** Throws at once if there is no such job. */
    JobWatch(JobService jobs, long id) {
        this.jobs = jobs;
        this.job = jobs.get(id);
    }

    /** The job once it has ended, or as it stands when the time is up. */
    Uni<Job> end(Duration patience) {
        if (job.state().isFinal() || patience.isZero()) {
            return Uni.createFrom().item(job);
        }
        Instant deadline = Instant.now().plus(patience);
        return later(() -> jobs.get(job.id()))
                .repeat()
                .whilst(latest -> !latest.state().isFinal() && Instant.now().isBefore(deadline))
                .collect()
                .last();
    }

    /** A {@code log} event for each line after the given one, and a {@code job} event for each change, up to its end. */
    Multi<OutboundSseEvent> events(Sse sse, long afterLine) {
        lastLine = afterLine;
        return later(() -> news(sse))
                .repeat()
                .whilst(unused -> !job.state().isFinal())
                .onItem()
                .disjoint();
    }

    private List<OutboundSseEvent> news(Sse sse) {
        Job latest = jobs.get(job.id());
        List<OutboundSseEvent> events = new ArrayList<>();
        for (LogLine line : jobs.allLogs(job.id(), lastLine)) {
            lastLine = line.id();
            events.add(sse.newEventBuilder()
                    .name("log")
                    .id(Long.toString(line.id()))
                    .data(Json.write(line))
                    .build());
        }
        if (!latest.equals(job) || lastSent.plus(LONGEST_SILENCE).isBefore(Instant.now())) {
            events.add(
                    sse.newEventBuilder().name("job").data(Json.write(latest)).build());
            lastSent = Instant.now();
        }
        job = latest;
        return events;
    }

    private static <T> Uni<T> later(Supplier<T> read) {
        return Uni.createFrom()
                .voidItem()
                .onItem()
                .delayIt()
                .by(PAUSE)
                .emitOn(Infrastructure.getDefaultWorkerPool())
                .map(unused -> read.get());
    }
}
