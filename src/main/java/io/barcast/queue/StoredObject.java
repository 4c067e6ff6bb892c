package io.barcast.queue;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonGeneratorImpl;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.support.Json;
import java.io.IOException;
import java.util.AbstractMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object from the database, parsed only when something looks inside. Most specs and results are read only to be
 * sent on, and are then copied as the text that they are.
 */
@SuppressWarnings({"serial", "unchecked"
}) // Jackson serializes nodes as JSON, and ObjectNode's own deepCopy is unchecked.
final class StoredObject extends ObjectNode {
    private final Fields fields;

    private StoredObject(Fields fields) {
        super(Json.MAPPER.getNodeFactory(), fields);
        this.fields = fields;
    }

    static @Nullable ObjectNode of(@Nullable String json) {
        return json == null ? null : new StoredObject(new Fields(json));
    }

    @Override
    public void serialize(JsonGenerator out, SerializerProvider provider) throws IOException {
        // Once parsed it may have been changed, and other generators need its tokens.
        if (fields.parsed == null && out instanceof JsonGeneratorImpl && out.getPrettyPrinter() == null) {
            out.writeRawValue(fields.json);
        } else {
            super.serialize(out, provider);
        }
    }

    private static final class Fields extends AbstractMap<String, JsonNode> {
        private final String json;
        private volatile @Nullable Map<String, JsonNode> parsed;

        Fields(String json) {
            this.json = json;
        }

        @Override
        public Set<Entry<String, JsonNode>> entrySet() {
            return parsed().entrySet();
        }

        @Override
        public @Nullable JsonNode get(Object name) {
            return parsed().get(name);
        }

        @Override
        public @Nullable JsonNode put(String name, JsonNode value) {
            return parsed().put(name, value);
        }

        private synchronized Map<String, JsonNode> parsed() {
            Map<String, JsonNode> known = parsed;
            if (known == null) {
                known = new LinkedHashMap<>();
                for (Entry<String, JsonNode> field :
                        Json.read(json, ObjectNode.class).properties()) {
                    known.put(field.getKey(), field.getValue());
                }
                parsed = known;
            }
            return known;
        }
    }
}
