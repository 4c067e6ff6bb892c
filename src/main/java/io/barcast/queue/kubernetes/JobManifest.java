package io.barcast.queue.kubernetes;

import static java.util.Objects.requireNonNullElse;

import io.barcast.queue.JobKind;
import io.barcast.queue.Lease;
import io.barcast.queue.worker.Worker;
import io.barcast.support.Json;
import io.barcast.tensor.DeviceKind;
import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.EnvVar;
import io.fabric8.kubernetes.api.model.EnvVarBuilder;
import io.fabric8.kubernetes.api.model.PodSpec;
import io.fabric8.kubernetes.api.model.PodTemplateSpec;
import io.fabric8.kubernetes.api.model.PodTemplateSpecBuilder;
import io.fabric8.kubernetes.api.model.Quantity;
import io.fabric8.kubernetes.api.model.ResourceRequirementsBuilder;
import io.fabric8.kubernetes.api.model.Toleration;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import io.fabric8.kubernetes.api.model.batch.v1.JobBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The batch/v1 Job for one attempt, as a pure function of the operator's settings and template. */
final class JobManifest {
    static final String INSTALLATION = "barcast.io/installation";
    /** On the Job and its pods; the value is the Job's name. */
    static final String ATTEMPT = "barcast.io/attempt";

    /** The launcher has saved what matters long before. */
    private static final int KEPT_SECONDS = 900;

    private JobManifest() {}

    static String name(ClusterSettings settings, Lease lease) {
        return settings.name() + "-" + lease.job() + "-" + lease.attempt();
    }

    static Job of(ClusterSettings settings, PodTemplateSpec template, Profile profile, Lease lease, JobKind kind) {
        String name = name(settings, lease);
        Map<String, String> labels = Map.of(
                INSTALLATION,
                settings.name(),
                ATTEMPT,
                name,
                "barcast.io/job",
                Long.toString(lease.job()),
                "barcast.io/kind",
                kind.label());
        PodTemplateSpec pod = new PodTemplateSpecBuilder(template)
                .editOrNewMetadata()
                .addToLabels(labels)
                .endMetadata()
                .build();
        place(pod.getSpec(), profile);
        equip(pod.getSpec().getContainers().get(0), profile, lease);

        // Retries belong to the job table. The policy makes the Job itself record a disruption, which outlasts the pod.
        Job job = new JobBuilder()
                .withNewMetadata()
                .withName(name)
                .addToLabels(labels)
                .endMetadata()
                .withNewSpec()
                .withBackoffLimit(0)
                .withTtlSecondsAfterFinished(KEPT_SECONDS)
                .withNewPodFailurePolicy()
                .addNewRule()
                .withAction("FailJob")
                .addNewOnPodCondition("True", Diagnosis.DISRUPTED)
                .endRule()
                .endPodFailurePolicy()
                .withTemplate(pod)
                .endSpec()
                .build();
        if (profile.queue() != null) {
            job.getMetadata().getLabels().put("kueue.x-k8s.io/queue-name", profile.queue());
            job.getSpec().setSuspend(true);
        }
        return job;
    }

    private static void place(PodSpec pod, Profile profile) {
        pod.setRestartPolicy("Never");
        if (profile.nodeSelector() != null) {
            Map<String, String> selector = new TreeMap<>(requireNonNullElse(pod.getNodeSelector(), Map.of()));
            selector.putAll(profile.nodeSelector());
            pod.setNodeSelector(selector);
        }
        if (profile.tolerations() != null) {
            pod.setTolerations(Stream.concat(
                            pod.getTolerations().stream(),
                            profile.tolerations().stream().map(json -> Json.convert(json, Toleration.class)))
                    .toList());
        }
        if (profile.priorityClassName() != null) {
            pod.setPriorityClassName(profile.priorityClassName());
        }
    }

    private static void equip(Container worker, Profile profile, Lease lease) {
        Map<String, Quantity> resources = new TreeMap<>();
        List<EnvVar> added = new ArrayList<>();
        added.add(new EnvVarBuilder()
                .withName("BARCAST_WORKER_NAME")
                .withNewValueFrom()
                .withNewFieldRef("v1", "metadata.name")
                .endValueFrom()
                .build());
        if (profile.cpu() != null) {
            resources.put("cpu", new Quantity(profile.cpu()));
        }
        if (profile.memory() != null) {
            resources.put("memory", new Quantity(profile.memory()));
        }
        if (requireNonNullElse(profile.gpus(), 0) > 0) {
            resources.put("nvidia.com/gpu", new Quantity(String.valueOf(profile.gpus())));
            added.add(new EnvVar("BARCAST_DEVICE", DeviceKind.CUDA.label(), null));
        }
        worker.setResources(new ResourceRequirementsBuilder(worker.getResources())
                .addToRequests(resources)
                .addToLimits(resources)
                .build());
        List<String> replaced = added.stream().map(EnvVar::getName).toList();
        worker.setEnv(Stream.concat(
                        worker.getEnv().stream().filter(variable -> !replaced.contains(variable.getName())),
                        added.stream())
                .toList());
        worker.setArgs(Worker.arguments(lease));
        if (profile.image() != null) {
            worker.setImage(profile.image());
        }
    }
}
