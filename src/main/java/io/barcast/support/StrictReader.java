package io.barcast.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.type.LogicalType;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads JSON or YAML that a user wrote. Nothing is ignored or coerced, and each refusal names its field. */
public final class StrictReader {
    public static final int MAX_BYTES = 1 << 20;

    private static final StreamReadConstraints LIMITS =
            StreamReadConstraints.builder().maxNestingDepth(20).build();
    private static final ObjectMapper BINDER = binder();

    private StrictReader() {}

    /** Parses one object; {@code what} names it in messages. */
    public static ObjectNode parse(InputStream in, String what) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new InvalidInputException(what + " is larger than the limit of 1 MiB");
        }
        String text = new String(bytes, UTF_8).replace("\uFEFF", "").replace('\u00A0', ' ');
        boolean json = Stream.of("{", "//", "/*").anyMatch(text.stripLeading()::startsWith);
        try (JsonParser parser = json
                ? jsonFactory().createParser(text)
                : new PlainYamlParser(yamlFactory().createParser(text))) {
            JsonNode tree = BINDER.readTree(parser);
            if (!(tree instanceof ObjectNode object)) {
                throw new InvalidInputException(what + " must be a JSON or YAML object");
            }
            if (parser.nextToken() != null) {
                throw new InvalidInputException(what + " has more text after its end");
            }
            return object;
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            throw new InvalidInputException(what + " is not valid " + (json ? "JSON" : "YAML")
                    + (at == null ? "" : " at line " + at.getLineNr()) + ": " + syntaxFault(e));
        }
    }

    public static <T> T bind(JsonNode tree, Class<T> type) {
        refuseUnknownFields(tree, type, "");
        try {
            return BINDER.treeToValue(tree, type);
        } catch (JsonProcessingException e) {
            throw explain(e);
        }
    }

    /** Reads those of a record's fields that are given, in the record's order, without making the record. */
    public static Map<String, Object> bindSome(ObjectNode tree, Class<?> record) {
        refuseUnknownFields(tree, record, "");
        Map<String, Object> values = new LinkedHashMap<>();
        for (RecordComponent field : Json.fieldsOf(record)) {
            String name = field.getName();
            if (tree.hasNonNull(name)) {
                try {
                    values.put(name, BINDER.treeToValue(tree.get(name), BINDER.constructType(field.getGenericType())));
                } catch (JsonProcessingException e) {
                    throw explain(JsonMappingException.wrapWithPath(e, record, name));
                }
            }
        }
        return values;
    }

    /** Jackson would report these last, after the "is required" that a misspelt field causes. */
    private static void refuseUnknownFields(JsonNode tree, Type declared, String path) {
        if (declared instanceof ParameterizedType list && tree.isArray()) {
            for (int i = 0; i < tree.size(); i++) {
                refuseUnknownFields(
                        tree.get(i), list.getActualTypeArguments()[0], path.replaceFirst("\\.$", "[" + i + "]."));
            }
        }
        if (!(declared instanceof Class<?> type) || !type.isRecord()) {
            return;
        }
        Map<String, Type> known = new TreeMap<>();
        Json.fieldsOf(type).forEach(field -> known.put(field.getName(), field.getGenericType()));
        for (Map.Entry<String, JsonNode> field : tree.properties()) {
            Type fieldType = known.get(field.getKey());
            if (fieldType == null) {
                throw new InvalidInputException(
                        path + Text.printable(field.getKey()),
                        "unknown field; the known ones are " + String.join(", ", known.keySet())
                                + Suggestions.didYouMean(field.getKey(), known.keySet()));
            }
            refuseUnknownFields(field.getValue(), fieldType, path + field.getKey() + ".");
        }
    }

    private static String syntaxFault(JsonProcessingException e) {
        // The parsers append source excerpts and the names of their own settings.
        return Text.printable(e.getOriginalMessage()
                .lines()
                .filter(line -> !line.startsWith(" "))
                .collect(Collectors.joining(", "))
                .replaceAll("(?s) \\((start marker|for \\w+ starting) at.*|, from `[^`]*`|: enable `.*", ""));
    }

    private static InvalidInputException explain(JsonProcessingException e) {
        String path = e instanceof JsonMappingException mapping ? path(mapping) : "";
        if (e.getCause() instanceof InvalidInputException invalid) {
            return invalid.under(path);
        }
        String reason;
        if (e instanceof InvalidNullException) {
            reason = "must not be null";
        } else if (e instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null) {
            reason = "must be " + describe(mismatch.getTargetType());
            if (e instanceof InvalidFormatException wrong && Labelled.class.isAssignableFrom(wrong.getTargetType())) {
                reason += Suggestions.didYouMean(
                        String.valueOf(wrong.getValue()),
                        Labelled.labels(wrong.getTargetType().asSubclass(Labelled.class)));
            }
        } else {
            reason = e.getCause() instanceof InputCoercionException ? "is too large" : "cannot be read";
        }
        return new InvalidInputException(reason).under(path);
    }

    private static String path(JsonMappingException e) {
        var path = new StringBuilder();
        for (JsonMappingException.Reference step : e.getPath()) {
            if (step.getFieldName() == null) {
                path.append('[').append(step.getIndex()).append(']');
            } else {
                path.append(path.isEmpty() ? "" : ".").append(Text.printable(step.getFieldName()));
            }
        }
        return path.toString();
    }

    private static String describe(Class<?> type) {
        if (Labelled.class.isAssignableFrom(type)) {
            return "one of " + Labelled.choices(type.asSubclass(Labelled.class));
        }
        if (Collection.class.isAssignableFrom(type)) {
            return "a list";
        }
        return switch (type.getSimpleName()) {
            case "int", "Integer", "long", "Long" -> "a whole number";
            case "double", "Double" -> "a number";
            case "boolean", "Boolean" -> "true or false";
            case "String" -> "text";
            case "LocalDate" -> "a date such as 2025-10-31";
            default -> "an object";
        };
    }

    private static JsonFactory jsonFactory() {
        return JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                .streamReadConstraints(LIMITS)
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .build();
    }

    private static YAMLFactory yamlFactory() {
        return YAMLFactory.builder()
                .streamReadConstraints(LIMITS)
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                // ON and NO are ticker symbols.
                .enable(YAMLParser.Feature.PARSE_BOOLEAN_LIKE_WORDS_AS_STRINGS)
                .build();
    }

    private static ObjectMapper binder() {
        return JsonMapper.builder()
                .addModule(new SimpleModule().addDeserializer(LocalDate.class, new DateReader()))
                .enumNamingStrategy(Labelled::spell)
                .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
                .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
                .withCoercionConfig(
                        LogicalType.Textual,
                        text -> text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                                .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                                .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
                .build();
    }

    /** Accepts only year-month-day text; Jackson's own reader also takes numbers and arrays. */
    private static final class DateReader extends JsonDeserializer<LocalDate> {
        @Override
        public LocalDate deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            try {
                if (parser.hasToken(JsonToken.VALUE_STRING) && parser.getTextLength() == "2025-10-31".length()) {
                    return LocalDate.parse(parser.getText());
                }
            } catch (DateTimeParseException e) {
                return context.reportInputMismatch(LocalDate.class, "no such date");
            }
            return context.reportInputMismatch(LocalDate.class, "not a date");
        }
    }
}
