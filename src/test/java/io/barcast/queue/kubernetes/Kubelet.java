package io.barcast.queue.kubernetes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.awaitility.Awaitility.await;

import io.barcast.support.Text;
import io.barcast.testing.Installation;
import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Plays the scheduler and the kubelet, one pod at a time and only when told: it runs a pod's command and reports back. */
record Kubelet(KubernetesClient admin, Installation node, Function<String[], String> kubectl) {

    /** Waits for the Job controller to make the attempt's pod. */
    Pod podOf(long job, int attempt) {
        return await().atMost(Duration.ofMinutes(1))
                .until(
                        () -> admin.pods()
                                .withLabel(JobManifest.ATTEMPT, "barcast-" + job + "-" + attempt)
                                .list()
                                .getItems(),
                        pods -> !pods.isEmpty())
                .get(0);
    }

    /** Binds the pod to a node and starts its container. */
    Installation.Running start(Pod pod) throws IOException {
        Path binding = Files.writeString(
                node.folder.resolve("binding.json"),
                "{\"apiVersion\": \"v1\", \"kind\": \"Binding\", \"metadata\": {\"name\": \"" + name(pod)
                        + "\"}, \"target\": {\"kind\": \"Node\", \"name\": \"node\"}}");
        var unused = kubectl.apply(new String[] {"create", "-f", binding.toString()});
        report(pod, "phase: Running, containerStatuses: [{name: worker, state: {running: {}}}]");
        return run(pod, name(pod));
    }

    /** Runs the container's command with its environment, as the pod of this name. */
    Installation.Running run(Pod pod, String name) {
        Container container = pod.getSpec().getContainers().get(0);
        Map<String, String> environment = new HashMap<>(Map.of("KUBERNETES_SERVICE_HOST", "127.0.0.1"));
        container
                .getEnvFrom()
                .forEach(source -> admin.secrets()
                        .withName(source.getSecretRef().getName())
                        .get()
                        .getData()
                        .forEach((key, value) -> environment.put(
                                key, new String(Base64.getDecoder().decode(value), UTF_8))));
        container
                .getEnv()
                .forEach(variable -> environment.put(
                        variable.getName(), variable.getValueFrom() == null ? variable.getValue() : name));
        return node.start(environment, "", container.getArgs().toArray(String[]::new));
    }

    /** Waits for the container's end and reports it, with the given reason or else the usual one. */
    void finish(Pod pod, Installation.Running container, String reason) {
        int code = container.finish().code();
        report(
                pod,
                Text.format(
                        "phase: %s, containerStatuses: [{name: worker, state: {terminated: {exitCode: %d, reason: %s}}}]",
                        code == 0 ? "Succeeded" : "Failed",
                        code,
                        requireNonNullElse(reason, code == 0 ? "Completed" : "Error")));
    }

    void work(long job, int attempt) throws IOException {
        Pod pod = podOf(job, attempt);
        finish(pod, start(pod), null);
    }

    void report(Pod pod, String status) {
        var unused = kubectl.apply(
                new String[] {"patch", "pod", name(pod), "--subresource=status", "-p", "status: {" + status + "}"});
    }

    boolean isBeingDeleted(Pod pod) {
        Pod now = admin.pods().withName(name(pod)).get();
        return now == null || now.getMetadata().getDeletionTimestamp() != null;
    }

    static String name(Pod pod) {
        return pod.getMetadata().getName();
    }
}
