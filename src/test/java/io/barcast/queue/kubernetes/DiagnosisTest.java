package io.barcast.queue.kubernetes;

import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.queue.Failure;
import io.barcast.queue.FailureReason;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagnosisTest {
    private static final KubernetesSerialization YAML = new KubernetesSerialization();
    private static final Job ACTIVE = job("{}", "{}");
    private static final Job SUSPENDED = job("{suspend: true}", "{}");
    private static final String RUNNING = "{phase: Running}";

    private static Job job(String spec, String status) {
        return YAML.unmarshal("spec: " + spec + "\nstatus: " + status, Job.class);
    }

    private static Pod pod(String name, String status) {
        return YAML.unmarshal(
                "metadata: {name: " + name + "}\nspec: {containers: [{name: worker}, {name: sidecar}]}\nstatus: "
                        + status,
                Pod.class);
    }

    private static String ended(String container, int code, String reason) {
        return "{phase: Running, containerStatuses: [{name: " + container + ", state: {terminated: {exitCode: " + code
                + ", reason: " + reason + "}}}]}";
    }

    /** Of an attempt that the pod {@code a} has begun. */
    private static Optional<Failure> ending(Job job, Pod... pods) {
        return new Diagnosis(job, List.of(pods), "a").ending();
    }

    private static Failure waiting(Job job, Pod... pods) {
        return new Diagnosis(job, List.of(pods), null).waiting(Optional::empty);
    }

    @Test
    void anAttemptLastsWhileItsWorkerRunsOrIsStillToCome() {
        assertThat(ending(ACTIVE, pod("a", RUNNING))).isEmpty();
        assertThat(ending(ACTIVE, pod("a", ended("sidecar", 1, "Error")))).isEmpty();
        assertThat(ending(ACTIVE, pod("a", RUNNING), pod("b", ended("worker", 1, "Error"))))
                .isEmpty();
        assertThat(new Diagnosis(ACTIVE, List.of(), null).ending()).isEmpty();
        assertThat(new Diagnosis(SUSPENDED, List.of(), null).ending()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "137, OOMKilled, OUT_OF_MEMORY, memory limit",
        "137, Error, CRASHED, was killed",
        "143, Error, INTERRUPTED, told to stop",
        "75, Error, DATABASE_UNAVAILABLE, could not reach",
        "3, Error, CRASHED, exit code 3"
    })
    void theWorkersExitSaysWhyItEnded(int code, String cause, FailureReason reason, String words) {
        Failure failure = ending(ACTIVE, pod("a", ended("worker", code, cause))).orElseThrow();

        assertThat(failure.reason()).isEqualTo(reason);
        assertThat(failure.message()).contains(words);
    }

    @Test
    void thePodsConditionTheJobsConditionOrASuspensionMeansPreemption() {
        String condition =
                "{phase: Failed, reason: Evicted, conditions: [{type: DisruptionTarget, status: '%s', reason: Drained, message: node 1}]}";
        Job failed = job("{}", "{conditions: [{type: Failed, status: 'True', message: a had DisruptionTarget}]}");

        assertThat(Stream.of(
                        ending(ACTIVE, pod("a", condition.replace("%s", "True"))), ending(failed), ending(SUSPENDED)))
                .containsExactlyElementsOf(
                        Stream.of("Drained: node 1", "a had DisruptionTarget", "its Job was suspended")
                                .map(why -> Optional.of(new Failure(
                                        FailureReason.PREEMPTED, "the cluster took its place away: " + why)))
                                .toList());
        assertThat(ending(ACTIVE, pod("a", condition.replace("%s", "False"))))
                .contains(new Failure(FailureReason.CRASHED, "its pod failed: Evicted"));
    }

    @Test
    void aDeletedJobsPodMayFirstSaveItsCheckpoint() {
        Pod stopping = pod("a", RUNNING);
        stopping.getMetadata().setDeletionTimestamp("2025-01-02T03:04:05Z");

        assertThat(ending(null, stopping)).isEmpty();
        assertThat(ending(null)).contains(new Failure(FailureReason.DELETED, "its Kubernetes Job was deleted"));
    }

    @Test
    void aPodThatIsGoneWasInterruptedEvenIfAnotherTookItsPlace() {
        assertThat(ending(ACTIVE, pod("b", RUNNING)))
                .contains(new Failure(FailureReason.INTERRUPTED, "its pod was deleted"));
    }

    @Test
    void withoutAPodTheJobOrItsEventSaysWhatItWaitsFor() {
        var diagnosis = new Diagnosis(ACTIVE, List.of(), null);

        assertThat(waiting(SUSPENDED))
                .isEqualTo(new Failure(FailureReason.QUOTA_EXCEEDED, "its queue has not admitted the Job"));
        assertThat(waiting(ACTIVE)).isEqualTo(new Failure(FailureReason.NEVER_STARTED, "its pod has not been created"));
        assertThat(diagnosis.waiting(() -> Optional.of("exceeded quota: gpus")))
                .isEqualTo(new Failure(FailureReason.QUOTA_EXCEEDED, "exceeded quota: gpus"));
        assertThat(diagnosis.waiting(() -> Optional.of("forbidden")))
                .isEqualTo(new Failure(FailureReason.NEVER_STARTED, "forbidden"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: no GPU}]} | UNSCHEDULABLE | Unschedulable: no GPU
            {initContainerStatuses: [{state: {waiting: {reason: ImagePullBackOff}}}]} | IMAGE_PULL_FAILED | ImagePullBackOff
            {containerStatuses: [{state: {waiting: {reason: ContainerCreating}}}]} | NEVER_STARTED | ContainerCreating
            {phase: Running, containerStatuses: [{name: worker}]} | NEVER_STARTED | its pod is running
            null | NEVER_STARTED | its pod is pending
            """)
    void aPodsStatusSaysWhatItWaitsFor(String status, FailureReason reason, String message) {
        assertThat(waiting(ACTIVE, pod("a", status))).isEqualTo(new Failure(reason, message));
    }

    @Test
    void aJobIsCompleteOnlyOnceThatConditionIsTrue() {
        assertThat(Stream.of("True", "False")
                        .map(status -> job("{}", "{conditions: [{type: Complete, status: '" + status + "'}]}"))
                        .map(job -> new Diagnosis(job, List.of(), "a").isComplete()))
                .containsExactly(true, false);
    }
}
