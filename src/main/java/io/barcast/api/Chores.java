package io.barcast.api;

import io.barcast.app.Barcast;
import io.barcast.db.UnavailableException;
import io.barcast.queue.Retention;
import io.barcast.queue.schedule.Schedules;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;

/** What every server does on a timer. Each is safe to run on several replicas at once. */
@Singleton
public class Chores {
    private final Schedules schedules;
    private final Retention retention;
    private final Metrics metrics;

    Chores(Barcast barcast, Retention retention, Metrics metrics) {
        this.schedules = barcast.schedules();
        this.retention = retention;
        this.metrics = metrics;
    }

    @Scheduled(every = "2s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void fireSchedules() {
        unlessDatabaseIsAway(schedules::tick);
    }

    @Scheduled(every = "15s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void refreshMetrics() {
        unlessDatabaseIsAway(metrics::refresh);
    }

    @Scheduled(every = "5m", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void readLiveRecords() {
        unlessDatabaseIsAway(metrics::readLiveRecords);
    }

    @Scheduled(every = "1h", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void sweep() {
        unlessDatabaseIsAway(retention::sweep);
    }

    /** The health check reports an outage, and the next round makes up for this one. */
    private static void unlessDatabaseIsAway(Runnable chore) {
        try {
            chore.run();
        } catch (RuntimeException e) {
            if (UnavailableException.behind(e).isEmpty()) {
                throw e;
            }
        }
    }
}
