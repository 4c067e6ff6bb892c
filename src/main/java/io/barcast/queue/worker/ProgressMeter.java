package io.barcast.queue.worker;

import io.barcast.queue.JobProgress;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Keeps a task's latest progress, and estimates the time left from its rate in the present phase. */
final class ProgressMeter {
    private static final long LEAST_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final LongSupplier nanoTime;
    private JobProgress latest = JobProgress.STARTING;
    private long phaseStart;
    private double startFraction;

    ProgressMeter(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
    }

    synchronized void report(String phase, long done, long total) {
        long now = nanoTime.getAsLong();
        double fraction = Math.min((double) done / Math.max(total, 1), 1);
        if (!phase.equals(latest.phase())) {
            phaseStart = now;
            startFraction = fraction;
        }
        long elapsed = now - phaseStart;
        Long secondsLeft = elapsed >= LEAST_NANOS && fraction > startFraction
                ? Long.valueOf(Math.round(elapsed / 1e9 * (1 - fraction) / (fraction - startFraction)))
                : null;
        latest = new JobProgress(phase, Math.floor(fraction * 1e4) / 1e4, secondsLeft);
    }

    synchronized JobProgress latest() {
        return latest;
    }
}
