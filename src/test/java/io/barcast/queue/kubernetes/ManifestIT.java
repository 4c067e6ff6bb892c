package io.barcast.queue.kubernetes;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ManifestIT {
    @Test
    void theBaseHoldsWhatTheBuildGenerates() {
        assertThat(Path.of("k8s/base/generated.yaml"))
                .as("run .ci/refresh")
                .hasSameTextualContentAs(Path.of("target/kubernetes/kubernetes.yml"));
    }
}
