package io.barcast.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import io.barcast.testing.Installation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The committed OpenAPI document, and an outside validator's view of whether JSON keeps to it. */
final class OpenApiDocument {
    static final JsonNode COMMITTED = parse(Installation.read(Path.of("docs/openapi.yaml")));

    private OpenApiDocument() {}

    static JsonNode parse(String yaml) {
        try {
            return new YAMLMapper().readTree(yaml);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Stream<JsonNode> operations() {
        return COMMITTED.path("paths").valueStream().flatMap(JsonNode::valueStream);
    }

    /** Stricter than the document: a field that it does not name is a fault too. */
    static void assertKeepsTo(JsonNode schema, JsonNode value) {
        ObjectNode whole = schema.deepCopy();
        whole.set("components", COMMITTED.get("components").deepCopy());
        whole.at("/components/schemas")
                .valueStream()
                .filter(type -> type.has("properties"))
                .forEach(type -> ((ObjectNode) type).put("additionalProperties", false));
        assertThat(JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
                        .getSchema(whole)
                        .validate(value))
                .as("%s", schema.path("$ref"))
                .isEmpty();
    }
}
