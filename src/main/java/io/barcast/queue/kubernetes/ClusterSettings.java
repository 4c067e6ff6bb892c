package io.barcast.queue.kubernetes;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.barcast.queue.Job;
import io.barcast.queue.JobOptions;
import io.barcast.queue.JobTypes;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Names;
import io.barcast.support.StrictReader;
import io.barcast.support.Text;
import java.io.IOException;
import java.io.InputStream;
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
    }

    public static ClusterSettings read(InputStream in, JobTypes types) throws IOException {
        ClusterSettings settings = StrictReader.bind(StrictReader.parse(in, "the file"), ClusterSettings.class);
        requireNonNullElse(settings.kinds, Map.<String, String>of())
                .forEach((kind, profile) -> InvalidInputException.require(
                        types.canBeSubmitted(kind) && settings.profiles.containsKey(profile),
                        "kinds." + kind,
                        "must pair a job kind with one of the profiles"));
        return settings;
    }

    public void requireProfile(@Nullable String profile) {
        InvalidInputException.require(
                profile == null || profiles.containsKey(profile),
                "profile",
                "must be one of " + Text.some(new TreeSet<>(profiles.keySet())));
    }

    /** A shard runs as its parent's kind would. The parent then only joins stored forecasts, and takes no GPU. */
    Profile profileFor(Job job, @Nullable Job parent) {
        JobOptions options = JobOptions.of(job.spec());
        requireProfile(options.profile());
        boolean shard = parent != null && JobOptions.of(parent.spec()).shardCount() > 1;
        String kind = (shard ? requireNonNull(parent) : job).kind().label();
        String usual = kinds == null ? DEFAULT : kinds.getOrDefault(kind, DEFAULT);
        return requireNonNull(
                profiles.get(options.shardCount() > 1 ? DEFAULT : requireNonNullElse(options.profile(), usual)));
    }
}
