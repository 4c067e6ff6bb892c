package io.barcast.report;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.barcast.queue.Job;
import io.barcast.report.html.Words;
import java.util.Optional;

/** What a list says that a job works on. It reads the fields that kinds of spec have in common, without binding any. */
public final class JobTitles {
    private JobTitles() {}

    /** The model that the job names, if any. */
    public static Optional<String> model(Job job) {
        return Optional.ofNullable(
                requireNonNullElse(job.resolved(), job.spec()).path("model").textValue());
    }

    /** Such as "Train helios". */
    public static String of(Job job) {
        JsonNode spec = job.spec();
        String subject = Optional.ofNullable(spec.path("strategy").textValue())
                .map(name -> "strategy " + name)
                .or(() -> model(job))
                .orElse(
                        spec.path("dryRun").asBoolean()
                                ? "preview"
                                : (spec.has("base") ? spec.get("base") : spec)
                                        .path("preset")
                                        .asText());
        return (Words.capitalized(job.kind().label()) + " " + subject).strip()
                + (job.parent() == null ? "" : " for job " + job.parent());
    }
}
