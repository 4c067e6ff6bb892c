package io.barcast.api;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * The OpenAPI document's words for what the API returns, from {@code glossary.yaml}. An annotation's description wins.
 *
 * @param names what a field or a parameter means wherever nothing more is said of it
 */
record Glossary(Map<String, Word> parameters, Map<String, String> names, Map<String, Entry> schemas) {
    record Word(String is, @Nullable Object example) {}

    record Entry(
            @Nullable String is,
            @Nullable Map<String, String> fields,
            @Nullable Object example) {}

    static Glossary read() {
        try (InputStream in = Glossary.class.getResourceAsStream("glossary.yaml")) {
            return new YAMLMapper().readValue(in, Glossary.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void describe(Parameter parameter) {
        Word word = parameters.get(parameter.getName());
        if (word != null && parameter.getDescription() == null) {
            parameter.setDescription(word.is());
        }
        // Swagger UI sends an example as the value, which would switch an optional filter on.
        if (word != null && Boolean.TRUE.equals(parameter.getRequired())) {
            parameter.setExample(word.example());
        }
    }

    void describe(String name, Schema schema) {
        Entry entry = schemas.getOrDefault(name, new Entry(null, null, null));
        if (schema.getDescription() == null) {
            schema.setDescription(entry.is());
        }
        if (entry.example() != null) {
            schema.addExample(entry.example());
        }
        Map<String, String> own = requireNonNullElse(entry.fields(), Map.of());
        requireNonNullElse(schema.getProperties(), Map.<String, Schema>of()).forEach((field, property) -> {
            if (property.getDescription() == null) {
                property.setDescription(own.getOrDefault(field, names.get(field)));
            }
        });
    }
}
