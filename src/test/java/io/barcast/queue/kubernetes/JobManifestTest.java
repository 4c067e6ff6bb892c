package io.barcast.queue.kubernetes;

import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.app.JobCatalog;
import io.barcast.queue.Lease;
import io.barcast.testing.Samples;
import io.barcast.training.TrainSpec;
import io.fabric8.kubernetes.api.model.PodSpec;
import io.fabric8.kubernetes.api.model.PodTemplate;
import io.fabric8.kubernetes.api.model.Quantity;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class JobManifestTest {
    @Test
    void aProfileIsLaidOverTheTemplateWhichStaysAsItWas() throws IOException {
        String yaml =
                Files.readString(Path.of("k8s/overlays/gpu/kubernetes.yaml")).replace("# ", "");
        ClusterSettings settings =
                ClusterSettings.read(Samples.text("settings", yaml).open(), JobCatalog.TYPES);

        PodTemplate template = template();
        Job job = JobManifest.of(
                settings, template.getTemplate(), settings.profiles().get("gpu"), new Lease(41, 2), TrainSpec.KIND);

        PodSpec pod = job.getSpec().getTemplate().getSpec();
        assertThat(template).isEqualTo(template());
        assertThat(job.getMetadata().getName()).isEqualTo("barcast-41-2");
        assertThat(job.getMetadata().getLabels()).containsEntry("kueue.x-k8s.io/queue-name", "research");
        assertThat(job.getSpec().getSuspend()).isTrue();
        assertThat(job.getSpec().getBackoffLimit()).isZero();
        assertThat(pod.getNodeSelector()).containsKey("nvidia.com/gpu.present");
        assertThat(pod.getTolerations().get(0).getKey()).isEqualTo("nvidia.com/gpu");
        assertThat(pod.getPriorityClassName()).isEqualTo("batch");
        assertThat(pod.getContainers()).singleElement().satisfies(worker -> {
            assertThat(worker.getArgs()).containsExactly("worker", "--job=41", "--attempt=2");
            assertThat(worker.getImage()).endsWith("-cuda");
            assertThat(worker.getResources().getLimits()).containsEntry("nvidia.com/gpu", new Quantity("1"));
            assertThat(worker.getEnv()).anyMatch(variable -> "cuda".equals(variable.getValue()));
        });
    }

    private static PodTemplate template() throws IOException {
        return new KubernetesSerialization()
                .unmarshal(Files.readString(Path.of("k8s/base/worker.yaml")), PodTemplate.class);
    }
}
