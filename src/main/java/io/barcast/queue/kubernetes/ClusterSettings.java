package io.barcast.queue.kubernetes;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.barcast.queue.Job;
import io.barcast.queue.JobKind;
import io.barcast.queue.JobOptions;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Names;
import io.barcast.support.StrictReader;
import io.barcast.support.Text;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The operator's file at {@code BARCAST_KUBERNETES}.
 *
 * @param name starts the name of every Job, and tells two installations in one namespace apart
 * @param namespace by default the server's own
 * @param podTemplate the name of the PodTemplate object that workers are made from; its first container is the worker
 * @param kinds the profile of each job kind; the others get the one named {@code default}
 */
public record ClusterSettings(
        String name,
        @Nullable String namespace,
        String podTemplate,
        int startDeadlineSeconds,
        Map<String, Profile> profiles,
        @Nullable Map<String, String> kinds) {

    private static final String DEFAULT = "default";

    public ClusterSettings {
        InvalidInputException.require(
                Names.require("name", name).length() <= 24, "name", "may have at most 24 characters");
        InvalidInputException.require(podTemplate != null, "podTemplate", "is required");
        InvalidInputException.requireBetween("startDeadlineSeconds", startDeadlineSeconds, 1, 1e8);
        InvalidInputException.require(
                profiles != null && profiles.containsKey(DEFAULT), "profiles", "must have one named default");
        profiles.keySet().forEach(profile -> Names.require("profiles", profile));
        for (Map.Entry<String, String> kind :
                requireNonNullElse(kinds, Map.<String, String>of()).entrySet()) {
            InvalidInputException.require(
                    Arrays.stream(JobKind.values())
                                    .anyMatch(known -> known != JobKind.SHARD
                                            && known.label().equals(kind.getKey()))
                            && profiles.containsKey(kind.getValue()),
                    "kinds." + kind.getKey(),
                    "must pair a job kind with one of the profiles");
        }
    }

    public static ClusterSettings read(InputStream in) throws IOException {
        return StrictReader.bind(StrictReader.parse(in, "the file"), ClusterSettings.class);
    }

    public void requireProfile(@Nullable String profile) {
        InvalidInputException.require(
                profile == null || profiles.containsKey(profile),
                "profile",
                "must be one of " + Text.some(new TreeSet<>(profiles.keySet())));
    }

    /** A shard runs as its parent's kind would. The parent then only joins stored forecasts, and takes no GPU. */
    Profile profileFor(Job job) {
        JobOptions options = JobOptions.of(job.spec());
        requireProfile(options.profile());
        String kind = job.kind() == JobKind.SHARD
                ? job.spec().at("/of/kind").asText()
                : job.kind().label();
        String usual = kinds == null ? DEFAULT : kinds.getOrDefault(kind, DEFAULT);
        return requireNonNull(
                profiles.get(options.shardCount() > 1 ? DEFAULT : requireNonNullElse(options.profile(), usual)));
    }
}
