package io.barcast.queue.kubernetes;

import static java.util.Objects.requireNonNullElse;

import io.barcast.support.InvalidInputException;
import io.fabric8.kubernetes.api.model.DeletionPropagation;
import io.fabric8.kubernetes.api.model.Event;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodTemplate;
import io.fabric8.kubernetes.api.model.PodTemplateSpec;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Every call that Barcast makes to the API server. The shipped Role allows these and no others. */
final class Cluster implements AutoCloseable {
    private static final int KEPT_LOG_LINES = 100;

    private final KubernetesClient client;
    private final ClusterSettings settings;

    /** Connects as the pod's service account, or by {@code KUBECONFIG}. */
    Cluster(ClusterSettings settings) {
        this.settings = settings;
        Config config = Config.autoConfigure(null);
        // Without either, the client would try a host name of its own choosing.
        InvalidInputException.require(
                System.getenv("KUBERNETES_SERVICE_HOST") != null || config.getCurrentContext() != null,
                "BARCAST_KUBERNETES",
                "needs a pod's service account or a KUBECONFIG");
        config.setNamespace(
                requireNonNullElse(settings.namespace(), requireNonNullElse(config.getNamespace(), "default")));
        // The next round is the retry.
        config.setRequestRetryBackoffLimit(0);
        client = new KubernetesClientBuilder().withConfig(config).build();
    }

    /** The installation's Jobs and pods. Pods are listed first, so that one is never newer than its Job. */
    Snapshot snapshot() {
        Map<String, List<Pod>> pods =
                client.pods().withLabel(JobManifest.INSTALLATION, settings.name()).list().getItems().stream()
                        .collect(Collectors.groupingBy(
                                pod -> pod.getMetadata().getLabels().getOrDefault(JobManifest.ATTEMPT, "")));
        Map<String, Job> jobs =
                client
                        .batch()
                        .v1()
                        .jobs()
                        .withLabel(JobManifest.INSTALLATION, settings.name())
                        .list()
                        .getItems()
                        .stream()
                        .filter(job -> job.getMetadata().getDeletionTimestamp() == null)
                        .collect(Collectors.toMap(job -> job.getMetadata().getName(), job -> job));
        return new Snapshot(jobs, pods);
    }

    record Snapshot(Map<String, Job> jobs, Map<String, List<Pod>> pods) {
        Diagnosis of(String name, @Nullable String worker) {
            return new Diagnosis(jobs.get(name), pods.getOrDefault(name, List.of()), worker);
        }
    }

    PodTemplateSpec template() {
        PodTemplate template =
                client.v1().podTemplates().withName(settings.podTemplate()).get();
        if (template == null) {
            throw new KubernetesClientException("there is no PodTemplate named " + settings.podTemplate());
        }
        return template.getTemplate();
    }

    void create(Job job) {
        client.batch().v1().jobs().resource(job).create();
    }

    Optional<String> refusal(Job job) {
        return client
                .v1()
                .events()
                .withField("involvedObject.uid", job.getMetadata().getUid())
                .list()
                .getItems()
                .stream()
                .filter(event -> "FailedCreate".equals(event.getReason()))
                .map(Event::getMessage)
                .reduce((earlier, later) -> later);
    }

    /** The end of the worker's output; empty if the pod or its node is gone. */
    String log(Pod pod) {
        try {
            return requireNonNullElse(
                    client.pods()
                            .withName(pod.getMetadata().getName())
                            .inContainer(pod.getSpec().getContainers().get(0).getName())
                            .tailingLines(KEPT_LOG_LINES)
                            .withReadyWaitTimeout(0)
                            .getLog(),
                    "");
        } catch (KubernetesClientException e) {
            return "";
        }
    }

    /** Pods are deleted by name too, since a Job that someone deleted may have left them behind. */
    void delete(String name, List<Pod> pods) {
        client.batch()
                .v1()
                .jobs()
                .withName(name)
                .withPropagationPolicy(DeletionPropagation.BACKGROUND)
                .delete();
        pods.forEach(pod -> client.pods().withName(pod.getMetadata().getName()).delete());
    }

    @Override
    public void close() {
        client.close();
    }
}
