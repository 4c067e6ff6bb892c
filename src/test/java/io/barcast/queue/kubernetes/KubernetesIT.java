package io.barcast.queue.kubernetes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.barcast.market.Interval;
import io.barcast.queue.Failure;
import io.barcast.queue.FailureReason;
import io.barcast.queue.Job;
import io.barcast.queue.JobState;
import io.barcast.queue.schedule.ScheduleSpec;
import io.barcast.testing.Installation;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.SecretBuilder;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The shipped manifests on a real API server and Job controller, in a namespace that enforces the restricted pod
 * standard. Two replicas run under the shipped service account.
 */
@EnabledIfEnvironmentVariable(
        named = "BARCAST_TEST_KUBECONFIG",
        matches = ".+",
        disabledReason = ".ci/run starts a control plane")
class KubernetesIT {
    private static final String NAMESPACE = "test-" + System.currentTimeMillis();
    private static final String KUBECONFIG = System.getenv("BARCAST_TEST_KUBECONFIG");
    private static final String TRAIN = "kind: train\npreset: helios\nretries: 0\noverrides: " + Samples.TINY;
    private static final String ENDLESS = TRAIN.replace("\"maxSteps\": 30", "\"epochs\": 100000, \"patience\": 100000");

    @TempDir
    static Path folder;

    private static TestApp app;
    private static Installation node;
    private static KubernetesClient admin;
    private static Kubelet kubelet;
    private static List<Installation.Served> servers;

    @BeforeAll
    static void install() throws IOException {
        app = new TestApp();
        app.ingest(Samples.market(Interval.FIVE_MINUTES, 0.5).bars("A"));
        Config config = Config.fromKubeconfig(Path.of(KUBECONFIG).toFile());
        config.setNamespace(NAMESPACE);
        admin = new KubernetesClientBuilder().withConfig(config).build();
        kubectl("create", "namespace", NAMESPACE);
        kubectl(
                "label",
                "namespace",
                NAMESPACE,
                "pod-security.kubernetes.io/enforce=restricted",
                "pod-security.kubernetes.io/warn=restricted");
        admin.resource(new SecretBuilder()
                        .withNewMetadata()
                        .withName("barcast-database")
                        .endMetadata()
                        .withStringData(app.settings)
                        .build())
                .create();
        kubectl("apply", "-f", render("k8s/overlays/gpu"));

        Path account = Files.writeString(
                folder.resolve("kubeconfig"),
                Files.readString(Path.of(KUBECONFIG))
                        .replaceFirst(
                                "token: .*",
                                "token: "
                                        + kubectl("create", "token", "barcast").strip())
                        .replace(
                                "certificate-authority: tls.crt",
                                "certificate-authority: " + Path.of(KUBECONFIG).resolveSibling("tls.crt")));
        Path settings = Files.writeString(
                folder.resolve("kubernetes.yaml"),
                Files.readString(Path.of("k8s/overlays/gpu/kubernetes.yaml"))
                        .replaceFirst("(?s)kinds:.*", "namespace: " + NAMESPACE));
        node = new Installation(folder);
        kubelet = new Kubelet(admin, node, KubernetesIT::kubectl);
        Map<String, String> environment = new HashMap<>(app.settings);
        environment.putAll(Map.of(
                "KUBECONFIG",
                account.toString(),
                "BARCAST_KUBERNETES",
                settings.toString(),
                "BARCAST_LOG_FORMAT",
                "json"));
        servers = List.of(node.serve(environment), node.serve(environment));
    }

    @AfterAll
    static void uninstall() {
        node.close();
        kubectl("delete", "namespace", NAMESPACE, "--wait=false");
        admin.close();
        app.close();
    }

    @AfterEach
    void nothingWasForbiddenAndNoSecretWasShown() {
        for (Installation.Served server : servers) {
            assertThat(server.running().errSoFar())
                    .doesNotContain("Forbidden", app.settings.get("BARCAST_DB_PASSWORD"));
            assertThat(server.running().errSoFar().lines()).allMatch(line -> line.startsWith("{\"timestamp\""));
        }
        assertThat(kubectl("get", "jobs,pods", "-o", "yaml")).doesNotContain(app.settings.get("BARCAST_DB_PASSWORD"));
    }

    @Test
    void everyManifestPassesAServerSideDryRunWithoutAWarning() throws IOException {
        Path withDatabase = Files.createDirectories(Path.of("target/with-database"));
        Files.writeString(
                withDatabase.resolve("kustomization.yaml"),
                "resources: [../../k8s/overlays/cpu]\ncomponents: [../../k8s/components/timescaledb]\n");

        for (String manifest : List.of(
                render("k8s/overlays/cpu"),
                render("k8s/overlays/gpu"),
                render(withDatabase.toString()),
                "k8s/examples")) {
            assertThat(kubectl("apply", "--dry-run=server", "--warnings-as-errors", "-f", manifest))
                    .contains("(server dry run)");
        }
    }

    @Test
    void aScheduleFiresAndItsChainRunsAsJobs() throws IOException {
        String ranges = "train: {from: 2024-09-01, to: 2024-11-15}, validation: {from: 2024-11-16, to: 2024-12-06}";
        app.barcast
                .schedules()
                .put(ScheduleSpec.read(Samples.text(
                                "s",
                                "name: chain\ncron: 0 0 1 1 *\nzone: America/New_York\njobs: ["
                                        + "{kind: train, model: c, preset: helios, " + ranges + ", overrides: "
                                        + Samples.TINY + "},"
                                        + "{kind: forecast, model: c, asOf: 2024-12-31}, {kind: backtest, model: c}]")
                        .open()));
        app.jdbi.useHandle(handle ->
                handle.execute("update schedule set next_slot = date_trunc('year', now(), 'America/New_York')"));
        long last = await().atMost(Duration.ofSeconds(30))
                .until(() -> app.barcast.schedules().get("chain").lastRun(), Objects::nonNull)
                .lastJob();

        for (long job = last - 2; job <= last; job++) {
            kubelet.work(job, 1);
            assertThat(app.barcast.jobs().get(job).state()).isEqualTo(JobState.SUCCEEDED);
        }

        assertThat(app.barcast.schedules().get("chain").lastSuccess()).isNotNull();
        kubectl("wait", "--for=condition=Complete", "job/barcast-" + last + "-1");
    }

    @Test
    void aPreemptedJobResumesFromItsCheckpointWithoutUsingARetryAndACancelFreesItsPod() throws IOException {
        long id = app.submit(ENDLESS).id();
        Pod first = kubelet.podOf(id, 1);
        Installation.Running container = training(id, first);
        kubelet.report(first, "conditions: [{type: DisruptionTarget, status: 'True', reason: PreemptionByScheduler}]");
        kubectl("delete", "pod", Kubelet.name(first), "--wait=false");
        container.process().destroy();
        kubelet.finish(first, container, null);

        Pod second = kubelet.podOf(id, 2);
        container = training(id, second);
        assertThat(reasons(id).get(0)).isEqualTo(FailureReason.PREEMPTED);
        assertThat(app.barcast.jobs().logs(id, 0).toString()).contains("saved a checkpoint", "resuming from step");

        app.barcast.jobs().cancel(id);
        assertThat(container.finish().code()).isNotZero();
        await().atMost(Duration.ofSeconds(30)).until(() -> kubelet.isBeingDeleted(second));
        assertThat(admin.batch().v1().jobs().withName("barcast-" + id + "-2").get())
                .isNull();
    }

    @ParameterizedTest
    @CsvSource({"OOMKilled, OUT_OF_MEMORY", "Error, CRASHED"})
    void exitCode137IsAMemoryKillOnlyIfTheKubeletSaysSo(String reason, FailureReason expected) throws IOException {
        long id = app.submit(ENDLESS).id();
        Pod pod = kubelet.podOf(id, 1);
        Installation.Running container = training(id, pod);
        container.process().destroyForcibly();
        kubelet.finish(pod, container, reason);

        assertThat(failed(id).reason()).isEqualTo(expected);
        await().atMost(Duration.ofSeconds(30)).until(() -> kubelet.isBeingDeleted(pod));
        assertThat(app.barcast.jobs().logs(id, 0)).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "containerStatuses: [{name: worker, state: {waiting: {reason: ImagePullBackOff}}}]|ImagePullBackOff|IMAGE_PULL_FAILED",
                "conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: Insufficient nvidia.com/gpu}]|Insufficient nvidia.com/gpu|UNSCHEDULABLE"
            })
    void aPodThatCannotStartSaysWhyAndFailsAtTheDeadline(String status, String why, FailureReason reason) {
        long id = app.submit(TRAIN + "\nprofile: gpu").id();
        Pod pod = kubelet.podOf(id, 1);
        kubelet.report(pod, status);

        assertWaitsThenFails(id, why, reason);
        await().atMost(Duration.ofSeconds(30)).until(() -> kubelet.isBeingDeleted(pod));
    }

    @Test
    void aSpentQuotaIsNamed() {
        kubectl("create", "quota", "gpus", "--hard=requests.nvidia.com/gpu=0");
        kubectl("wait", "quota/gpus", "--for=jsonpath={.status.hard}");

        assertWaitsThenFails(app.submit(TRAIN + "\nprofile: gpu").id(), "exceeded quota", FailureReason.QUOTA_EXCEEDED);
        kubectl("delete", "quota", "gpus");
    }

    @Test
    void aJobThatAsksForAGpuAndFindsNoneFails() throws IOException {
        long id = app.submit(TRAIN + "\nprofile: gpu").id();
        kubelet.work(id, 1);

        assertThat(failed(id).reason()).isEqualTo(FailureReason.NO_GPU);
    }

    @Test
    void aJobDeletedByHandIsMadeAgain() throws IOException {
        long id = app.submit(TRAIN.replace("retries: 0", "retries: 1")).id();
        Pod orphan = kubelet.podOf(id, 1);
        kubectl("delete", "job", "barcast-" + id + "-1", "--cascade=orphan");

        kubelet.work(id, 2);

        assertThat(app.barcast.jobs().get(id).state()).isEqualTo(JobState.SUCCEEDED);
        assertThat(reasons(id)).containsExactly(FailureReason.DELETED);
        assertThat(kubelet.isBeingDeleted(orphan)).isTrue();
    }

    @Test
    void aPodStartedTwiceIsWorkedOnce() throws IOException {
        long id = app.submit(TRAIN + "\nmodel: twice").id();
        Pod pod = kubelet.podOf(id, 1);
        Installation.Running container = kubelet.start(pod);
        await().atMost(Duration.ofMinutes(1))
                .until(() -> app.barcast.jobs().get(id).attempts().get(0).worker() != null);
        Installation.Outcome twin = kubelet.run(pod, "twin").finish();

        assertThat(app.barcast.jobs().get(id).state())
                .as("the twin outlasts the work")
                .isEqualTo(JobState.SUCCEEDED);
        kubelet.finish(pod, container, null);
        assertThat(twin.err()).isEmpty();
        assertThat(app.barcast.jobs().get(id).attempts())
                .map(Job.Attempt::worker)
                .containsExactly(Kubelet.name(pod));
        assertThat(app.count("model_version where name = 'twice'")).isEqualTo(1);
    }

    private static Installation.Running training(long id, Pod pod) throws IOException {
        Installation.Running container = kubelet.start(pod);
        await().atMost(Duration.ofMinutes(1))
                .until(() -> Optional.ofNullable(app.barcast.jobs().get(id).progress())
                        .filter(progress -> progress.phase().equals("training"))
                        .isPresent());
        return container;
    }

    /** Moves the hour-long start deadline up, once the reason for the wait has shown. */
    private static void assertWaitsThenFails(long id, String why, FailureReason reason) {
        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(
                        () -> assertThat(app.barcast.jobs().get(id).waiting()).contains(why));
        app.jdbi.useHandle(handle -> handle.execute("update job set lease_until = now() where id = ?", id));

        assertThat(failed(id).reason()).isEqualTo(reason);
        assertThat(failed(id).message()).contains("start deadline", why);
    }

    private static Failure failed(long id) {
        return await().atMost(Duration.ofSeconds(30))
                .until(() -> app.barcast.jobs().get(id).failure(), Objects::nonNull);
    }

    private static List<FailureReason> reasons(long id) {
        return app.barcast.jobs().get(id).attempts().stream()
                .map(Job.Attempt::failure)
                .filter(Objects::nonNull)
                .map(Failure::reason)
                .toList();
    }

    private static String render(String overlay) throws IOException {
        return Files.writeString(
                        Files.createTempFile(folder, "manifest", ".yaml"),
                        kubectl("kustomize", overlay).replace("namespace: barcast", "namespace: " + NAMESPACE))
                .toString();
    }

    private static String kubectl(String... arguments) {
        try {
            Process process = new ProcessBuilder(Stream.concat(
                                    Stream.of(
                                            "kubectl",
                                            "--kubeconfig",
                                            KUBECONFIG,
                                            "--cache-dir",
                                            folder.resolve("cache").toString(),
                                            "-n",
                                            NAMESPACE),
                                    Stream.of(arguments))
                            .toList())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.onExit().join().exitValue()).as(output).isZero();
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
