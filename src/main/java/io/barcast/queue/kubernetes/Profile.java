package io.barcast.queue.kubernetes;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.support.InvalidInputException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The resources and placement that an operator offers under one name. A job may choose a profile, and nothing else of
 * its pod.
 *
 * @param gpus a worker that is given any must find one, or its job fails
 * @param queue the Kueue local queue that admits the Job
 * @param image in place of the template's, such as the CUDA one
 */
public record Profile(
        @Nullable Integer gpus,
        @Nullable String cpu,
        @Nullable String memory,
        @Nullable Map<String, String> nodeSelector,
        @Nullable List<ObjectNode> tolerations,
        @Nullable String priorityClassName,
        @Nullable String queue,
        @Nullable String image) {

    public Profile {
        InvalidInputException.requireBetween("gpus", gpus, 0, 16);
        InvalidInputException.require(isQuantity(cpu), "cpu", "must be a quantity such as \"2\" or 500m");
        InvalidInputException.require(isQuantity(memory), "memory", "must be a quantity such as 8Gi");
    }

    private static boolean isQuantity(@Nullable String text) {
        return text == null || text.matches("\\d+(\\.\\d+)?(m|[kMGT]|[KMGT]i)?");
    }
}
