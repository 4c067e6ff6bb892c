package io.barcast.queue.kubernetes;

import static java.util.Objects.requireNonNullElse;

import io.barcast.queue.Failure;
import io.barcast.queue.FailureReason;
import io.barcast.queue.worker.WorkerExit;
import io.fabric8.kubernetes.api.model.ContainerState;
import io.fabric8.kubernetes.api.model.ContainerStateTerminated;
import io.fabric8.kubernetes.api.model.ContainerStateWaiting;
import io.fabric8.kubernetes.api.model.ContainerStatus;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodCondition;
import io.fabric8.kubernetes.api.model.PodStatus;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import io.fabric8.kubernetes.api.model.batch.v1.JobCondition;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the cluster's objects say about an attempt that the job table still counts as running.
 *
 * @param job null if it has been deleted
 * @param worker the name of the pod that began the attempt, if one has
 */
record Diagnosis(
        @Nullable Job job, List<Pod> pods, @Nullable String worker) {
    static final String DISRUPTED = "DisruptionTarget";

    private static final Set<String> IMAGE_FAULTS =
            Set.of("ErrImagePull", "ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull");

    /** Why the attempt is over, if it is. A pod that has been told to stop is given its time to save a checkpoint. */
    Optional<Failure> ending() {
        List<Pod> ours = pods.stream()
                .filter(pod -> worker == null || pod.getMetadata().getName().equals(worker))
                .toList();
        if (job == null) {
            boolean saving = worker != null
                    && ours.stream()
                            .anyMatch(pod -> !isOver(pod) && pod.getMetadata().getDeletionTimestamp() != null);
            return saving ? Optional.empty() : failure(FailureReason.DELETED, "its Kubernetes Job was deleted");
        }
        if (ours.stream().anyMatch(pod -> !isOver(pod))) {
            return Optional.empty();
        }
        Optional<JobCondition> ended = condition("Failed", "FailureTarget", "Complete");
        boolean suspended = worker != null && Boolean.TRUE.equals(job.getSpec().getSuspend());
        if (ours.isEmpty() && worker == null && ended.isEmpty()) {
            return Optional.empty();
        }
        return disruption(ours)
                .or(() -> ended.map(JobCondition::getMessage).filter(message -> message.contains(DISRUPTED)))
                .or(() -> suspended ? Optional.of("its Job was suspended") : Optional.empty())
                .flatMap(why -> failure(FailureReason.PREEMPTED, "the cluster took its place away: " + why))
                .or(() -> ours.stream().findFirst().map(Diagnosis::exit))
                .or(() -> failure(FailureReason.INTERRUPTED, "its pod was deleted"));
    }

    private static Optional<String> disruption(List<Pod> candidates) {
        return candidates.stream()
                .flatMap(pod -> status(pod).getConditions().stream())
                .filter(condition -> condition.getType().equals(DISRUPTED)
                        && condition.getStatus().equals("True"))
                .map(condition -> describe(condition.getReason(), condition.getMessage()))
                .findFirst();
    }

    /** Why no worker has begun. {@code refusal} gives the Job controller's complaint, which only an event holds. */
    Failure waiting(Supplier<Optional<String>> refusal) {
        if (job != null && Boolean.TRUE.equals(job.getSpec().getSuspend())) {
            return new Failure(FailureReason.QUOTA_EXCEEDED, "its queue has not admitted the Job");
        }
        if (pods.isEmpty()) {
            return refusal.get()
                    .map(why -> new Failure(
                            why.contains("quota") ? FailureReason.QUOTA_EXCEEDED : FailureReason.NEVER_STARTED, why))
                    .orElse(new Failure(FailureReason.NEVER_STARTED, "its pod has not been created"));
        }
        PodStatus status = status(pods.get(0));
        for (PodCondition condition : status.getConditions()) {
            if (condition.getType().equals("PodScheduled")
                    && condition.getStatus().equals("False")) {
                return new Failure(
                        FailureReason.UNSCHEDULABLE, describe(condition.getReason(), condition.getMessage()));
            }
        }
        for (ContainerStatus container : Stream.concat(
                        status.getInitContainerStatuses().stream(), status.getContainerStatuses().stream())
                .toList()) {
            ContainerStateWaiting waiting =
                    container.getState() == null ? null : container.getState().getWaiting();
            if (waiting != null) {
                return new Failure(
                        IMAGE_FAULTS.contains(String.valueOf(waiting.getReason()))
                                ? FailureReason.IMAGE_PULL_FAILED
                                : FailureReason.NEVER_STARTED,
                        describe(waiting.getReason(), waiting.getMessage()));
            }
        }
        return new Failure(
                FailureReason.NEVER_STARTED,
                "its pod is " + requireNonNullElse(status.getPhase(), "Pending").toLowerCase(Locale.ROOT));
    }

    boolean isComplete() {
        return condition("Complete").isPresent();
    }

    /** Exit code 137 alone does not prove a memory kill; the container's reason does. */
    private static Failure exit(Pod pod) {
        ContainerStateTerminated end = workerEnd(pod).orElse(null);
        if (end == null) {
            // The kubelet turned the pod away or evicted it, as when its GPU has been taken.
            return new Failure(
                    FailureReason.CRASHED,
                    "its pod failed: "
                            + describe(status(pod).getReason(), status(pod).getMessage()));
        }
        return "OOMKilled".equals(end.getReason())
                ? new Failure(
                        FailureReason.OUT_OF_MEMORY,
                        "its pod passed its memory limit (OOMKilled); choose a profile with more")
                : WorkerExit.failureOf(end.getExitCode());
    }

    private static boolean isOver(Pod pod) {
        return workerEnd(pod).isPresent()
                || Set.of("Failed", "Succeeded")
                        .contains(String.valueOf(status(pod).getPhase()));
    }

    private static Optional<ContainerStateTerminated> workerEnd(Pod pod) {
        String name = pod.getSpec().getContainers().get(0).getName();
        return status(pod).getContainerStatuses().stream()
                .filter(container -> container.getName().equals(name))
                .findFirst()
                .map(ContainerStatus::getState)
                .map(ContainerState::getTerminated);
    }

    private Optional<JobCondition> condition(String... types) {
        return job == null || job.getStatus() == null
                ? Optional.empty()
                : job.getStatus().getConditions().stream()
                        .filter(condition -> List.of(types).contains(condition.getType())
                                && condition.getStatus().equals("True"))
                        .findFirst();
    }

    private static PodStatus status(Pod pod) {
        return requireNonNullElse(pod.getStatus(), new PodStatus());
    }

    private static String describe(@Nullable String reason, @Nullable String message) {
        return Stream.of(reason, message).filter(Objects::nonNull).collect(Collectors.joining(": "));
    }

    private static Optional<Failure> failure(FailureReason reason, String message) {
        return Optional.of(new Failure(reason, message));
    }
}
