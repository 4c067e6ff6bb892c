package io.barcast.queue.kubernetes;

import io.barcast.queue.Claims;
import io.barcast.queue.ClusterAttempts;
import io.barcast.queue.Failure;
import io.barcast.queue.FailureReason;
import io.barcast.queue.Job;
import io.barcast.queue.JobKind;
import io.barcast.queue.JobLogs;
import io.barcast.queue.JobStore;
import io.barcast.queue.Launcher;
import io.barcast.queue.LauncherKind;
import io.barcast.queue.Lease;
import io.barcast.queue.Leases;
import io.barcast.support.InvalidInputException;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Jdbi;

/**
 * Makes the cluster's Jobs agree with the job table. All that it knows is in those two, so replicas take turns, and
 * workers run on while servers restart.
 */
public final class KubernetesLauncher implements Launcher {
    /** A worker that has succeeded exits at once. If its Job has not completed after this, a sidecar is holding it. */
    private static final int COMPLETION_SECONDS = 30;

    private final ClusterSettings settings;
    private final Cluster cluster;
    private final Claims claims;
    private final int capacity;
    private final ClusterAttempts attempts;
    private final Leases leases;
    private final JobStore jobs;
    private final JobLogs logs;

    /** {@code capacity} counts the Jobs of all replicas. */
    public KubernetesLauncher(Jdbi jdbi, ClusterSettings settings, int capacity, Map<JobKind, Integer> limits) {
        this.settings = settings;
        this.capacity = capacity;
        cluster = new Cluster(settings);
        claims = new Claims(jdbi, LauncherKind.KUBERNETES, Duration.ofSeconds(settings.startDeadlineSeconds()), limits);
        attempts = new ClusterAttempts(jdbi);
        leases = new Leases(jdbi, Leases.USUAL_TERM);
        jobs = new JobStore(jdbi);
        logs = new JobLogs(jdbi);
    }

    @Override
    public void tick() {
        while (claims.next(capacity).isPresent()) {
            // Whichever replica leads creates its Job.
        }
        attempts.whileLeading(entries -> {
            if (entries.isEmpty()) {
                return;
            }
            try {
                Cluster.Snapshot snapshot = cluster.snapshot();
                entries.forEach(entry ->
                        reconcile(entry, snapshot.of(JobManifest.name(settings, entry.lease()), entry.worker())));
            } catch (KubernetesClientException e) {
                entries.forEach(entry -> attempts.explainWait(entry.lease(), refused(e)));
                throw e;
            }
        });
    }

    @Override
    public void close() {
        cluster.close();
    }

    private void reconcile(ClusterAttempts.Entry entry, Diagnosis found) {
        Lease lease = entry.lease();
        if (entry.secondsSinceEnd() != null) {
            release(entry, found, entry.secondsSinceEnd());
        } else if (!entry.launched()) {
            launch(lease, found);
        } else {
            Optional<Failure> ending = found.ending();
            if (ending.isPresent()) {
                leases.fail(lease, ending.get());
            } else if (entry.worker() == null) {
                attempts.explainWait(
                        lease,
                        found.waiting(() -> Optional.ofNullable(found.job()).flatMap(cluster::refusal)));
            }
        }
    }

    private void launch(Lease lease, Diagnosis found) {
        try {
            // A replica may have died between creating the Job and noting that.
            if (found.job() == null) {
                Job job = jobs.get(lease.job());
                Profile profile = settings.profileFor(job, job.parent() == null ? null : jobs.get(job.parent()));
                cluster.create(JobManifest.of(settings, cluster.template(), profile, lease, job.kind()));
            }
            attempts.markLaunched(lease);
        } catch (InvalidInputException e) {
            leases.fail(lease, new Failure(FailureReason.BAD_INPUT, String.valueOf(e.getMessage())));
        } catch (KubernetesClientException e) {
            attempts.explainWait(lease, refused(e));
        }
    }

    /** Saves the evidence of an attempt that has ended, then frees its GPU. A completed Job is left to its time to live. */
    private void release(ClusterAttempts.Entry entry, Diagnosis found, long secondsSinceEnd) {
        Failure failure = entry.failure();
        if (failure == null && found.job() != null && !found.isComplete() && secondsSinceEnd < COMPLETION_SECONDS) {
            return;
        }
        if (failure != null) {
            found.pods().forEach(pod -> logs.appendOutput(entry.lease(), cluster.log(pod)));
        }
        if (failure != null || !found.isComplete()) {
            cluster.delete(JobManifest.name(settings, entry.lease()), found.pods());
        }
        attempts.markReleased(entry.lease());
    }

    private static Failure refused(KubernetesClientException e) {
        String why = String.valueOf(
                e.getStatus() == null ? e.getMessage() : e.getStatus().getMessage());
        return new Failure(
                why.contains("quota") ? FailureReason.QUOTA_EXCEEDED : FailureReason.NEVER_STARTED,
                "Kubernetes: " + why);
    }
}
