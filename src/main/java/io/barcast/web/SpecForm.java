package io.barcast.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.report.html.Field;
import io.barcast.report.html.Form;
import io.barcast.report.html.Link;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.StrictReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A form whose fields are named by their dotted paths in a job's spec. The text of the field {@code spec} lies beneath them. */
record SpecForm(List<Field> fields, List<Field> moreFields) {
    static final String TEXT = "spec";

    /** With the values that {@code lookup} has for its fields, and the one at fault marked. */
    SpecForm holding(Function<String, @Nullable String> lookup, @Nullable String fault) {
        UnaryOperator<List<Field>> fill = some -> some.stream()
                .map(field -> field.holding(lookup.apply(field.name()))
                        .atFault(field.name().equals(fault)))
                .toList();
        return new SpecForm(fill.apply(fields), fill.apply(moreFields));
    }

    Form form(String action, Form.Method method, Link... buttons) {
        return new Form(action, method, fields, moreFields, List.of(buttons));
    }

    /** The spec that was posted. */
    ObjectNode read(Visit visit) {
        String text = visit.field(TEXT);
        ObjectNode spec;
        try {
            spec = text == null
                    ? Json.MAPPER.createObjectNode()
                    : StrictReader.parse(new ByteArrayInputStream(text.getBytes(UTF_8)), "the spec");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Stream.concat(fields.stream(), moreFields.stream())
                .filter(field -> !field.name().equals(TEXT))
                .forEach(field -> {
                    String value = visit.field(field.name());
                    if (value != null) {
                        put(spec, field.name(), typed(field, value));
                    }
                });
        return spec;
    }

    private static void put(ObjectNode object, String path, JsonNode value) {
        String[] steps = path.split("\\.", 2);
        if (steps.length == 1) {
            object.set(path, value);
        } else {
            InvalidInputException.require(
                    !object.has(steps[0]) || object.get(steps[0]).isObject(), steps[0], "must be an object");
            put(object.withObjectProperty(steps[0]), steps[1], value);
        }
    }

    /** What is not of its field's type stays text, for the spec's own checks to refuse. */
    private static JsonNode typed(Field field, String text) {
        return Json.MAPPER.valueToTree(
                switch (field.type()) {
                    case NUMBER ->
                        text.matches("-?\\d{1,18}")
                                ? (Object) Long.valueOf(text)
                                : text.matches("-?\\d*\\.?\\d+([eE][-+]?\\d{1,2})?") ? Double.valueOf(text) : text;
                    case LIST ->
                        Arrays.stream(text.split("[,;\\s]+", -1))
                                .filter(word -> !word.isEmpty())
                                .toList();
                    case CHECKBOX -> true;
                    default -> text;
                });
    }
}
