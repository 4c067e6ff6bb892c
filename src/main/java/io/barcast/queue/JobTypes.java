package io.barcast.queue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.support.InvalidInputException;
import io.barcast.support.StrictReader;
import io.barcast.support.Suggestions;
import io.barcast.support.Text;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The kinds of job that an application has. It reads specs, and needs no database.
 *
 * @param submitted those that users may submit
 * @param internal those that only other jobs start, each with the answer to a user who submits one
 */
public record JobTypes(List<JobType<?, ?, ?>> submitted, Map<JobType<?, ?, ?>, String> internal) {
    private static final List<String> OPTION_FIELDS = Arrays.stream(JobOptions.class.getRecordComponents())
            .map(RecordComponent::getName)
            .toList();

    public List<JobType<?, ?, ?>> all() {
        return Stream.concat(submitted.stream(), internal.keySet().stream()).toList();
    }

    public List<String> labels() {
        return labels(all());
    }

    /** The type with this name, in any case. */
    public JobType<?, ?, ?> named(String label) {
        return find(all(), label)
                .orElseThrow(() -> new InvalidInputException(Text.quote(label) + " is not" + choices(all(), label)));
    }

    public boolean canBeSubmitted(String label) {
        return labels(submitted).contains(label);
    }

    /** Reads a spec in JSON or YAML. */
    public JobRequest read(InputStream in) throws IOException {
        return read(StrictReader.parse(in, "the spec"));
    }

    /** Checks all that can be checked without looking at what is stored. */
    public JobRequest read(ObjectNode tree) {
        String label = tree.path("kind").asText().strip();
        find(List.copyOf(internal.keySet()), label).map(internal::get).ifPresent(answer -> {
            throw new InvalidInputException("kind", answer);
        });
        JobType<?, ?, ?> type = find(submitted, label)
                .orElseThrow(() -> new InvalidInputException(
                        "kind",
                        (tree.hasNonNull("kind") ? Text.quote(label) + " is not" : "is required:")
                                + choices(submitted, label)));
        JobSpec spec = StrictReader.bind(tree.deepCopy().remove(OPTION_FIELDS), type.spec());
        spec.checkComplete();
        return new JobRequest(spec, StrictReader.bind(tree.deepCopy().retain(OPTION_FIELDS), JobOptions.class));
    }

    private static Optional<JobType<?, ?, ?>> find(List<JobType<?, ?, ?>> types, String label) {
        return types.stream()
                .filter(type -> type.kind().equals(new JobKind(label)))
                .findFirst();
    }

    private static String choices(List<JobType<?, ?, ?>> types, String mistyped) {
        return " one of " + String.join(", ", labels(types)) + Suggestions.didYouMean(mistyped, labels(types));
    }

    private static List<String> labels(List<JobType<?, ?, ?>> types) {
        return types.stream().map(type -> type.kind().label()).toList();
    }
}
