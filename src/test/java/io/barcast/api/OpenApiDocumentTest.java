package io.barcast.api;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.app.JobCatalog;
import io.barcast.queue.Job;
import io.barcast.queue.JobQuery;
import io.barcast.queue.JobState;
import io.barcast.support.Json;
import io.barcast.testing.TestApp;
import io.barcast.testing.TestDatabases;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OpenApiDocumentTest {
    private static final JsonNode SCHEMAS = OpenApiDocument.COMMITTED.at("/components/schemas");

    @Test
    void everyOperationSaysWhatItDoesTakesAndCanAnswer() {
        assertThat(OpenApiDocument.operations()).hasSizeGreaterThan(30).allSatisfy(operation -> {
            String id = operation.path("operationId").asText();
            assertThat(operation.path("summary").asText()).as(id).isNotBlank();
            assertThat(operation.path("parameters")).as(id).allMatch(parameter -> parameter.has("description"));
            assertThat(operation.path("responses").propertyStream().map(Map.Entry::getKey))
                    .as(id)
                    .contains("401", "403", "500", "503")
                    .anyMatch(code -> code.startsWith("2"));
        });
    }

    @Test
    void everySchemaAndFieldIsDescribed() {
        List<String> silent = new ArrayList<>();
        SCHEMAS.forEachEntry((name, schema) -> {
            // The scanner numbers the second of two types that have one name.
            if (!schema.has("description") || name.matches(".*\\d")) {
                silent.add(name);
            }
            schema.path("properties").forEachEntry((field, property) -> {
                if (!property.has("description") && !property.has("$ref") && !property.has("anyOf")) {
                    silent.add(name + "." + field);
                }
            });
        });
        assertThat(silent)
                .as("describe these in glossary.yaml, and run .ci/refresh")
                .isEmpty();
    }

    @Test
    void theGlossaryNamesNothingThatIsGone() {
        Glossary.read().schemas().forEach((name, entry) -> {
            assertThat(SCHEMAS.has(name)).as(name).isTrue();
            assertThat(requireNonNullElse(entry.fields(), Map.<String, String>of())
                            .keySet())
                    .as(name)
                    .allMatch(SCHEMAS.get(name).path("properties")::has);
        });
    }

    @Test
    void examplesKeepToTheirSchemasAndSpecsAreAccepted() {
        SCHEMAS.forEachEntry((name, schema) -> schema.path("examples").forEach(example -> {
            OpenApiDocument.assertKeepsTo(
                    Json.MAPPER.createObjectNode().put("$ref", "#/components/schemas/" + name), example);
            if (name.endsWith("Spec") && example.has("kind")) {
                JobCatalog.TYPES.read((ObjectNode) example);
            }
        }));
        assertThat(OpenApiDocument.COMMITTED
                        .at("/paths/~1api~1v1~1jobs/post/requestBody")
                        .findValues("value"))
                .isNotEmpty()
                .allSatisfy(spec -> JobCatalog.TYPES.read((ObjectNode) spec));
    }

    /** The released backup holds a finished job of nearly every kind. */
    @Test
    void storedResultsKeepToTheSchemasOfTheirKinds() {
        try (var app = new TestApp(TestDatabases.released(3))) {
            List<Job> finished = app.barcast
                    .jobs()
                    .list(new JobQuery(JobState.SUCCEEDED, null, null, null, null, 1000))
                    .jobs();

            assertThat(finished)
                    .extracting(job -> job.kind().label())
                    .contains("ingest", "train", "forecast", "backtest", "sweep", "shard");
            for (Job job : finished) {
                String typed =
                        SCHEMAS.at("/Job/discriminator/mapping/" + job.kind()).asText();
                OpenApiDocument.assertKeepsTo(
                        OpenApiDocument.COMMITTED.at(typed.substring(1) + "/allOf/1/properties/result/anyOf/0"),
                        Json.MAPPER.valueToTree(app.barcast.jobs().get(job.id()).result()));
            }
        }
    }
}
