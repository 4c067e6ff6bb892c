package io.barcast.queue;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.support.Json;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StoredObjectTest {
    private static final String TEXT = "{\"symbols\":[\"Ä\",\"😀\"],\"rules\":{\"ratio\":1.5}}";

    @Test
    void itBehavesAsTheParsedObjectDoesHoweverItIsWritten() throws IOException {
        ObjectNode parsed = Json.read(TEXT, ObjectNode.class);

        assertThat(Json.write(List.of(StoredObject.of(TEXT)))).isEqualTo("[" + TEXT + "]");
        assertThat(Json.MAPPER.readTree(Json.MAPPER.writeValueAsBytes(StoredObject.of(TEXT))))
                .isEqualTo(parsed);
        assertThat(Json.pretty(StoredObject.of(TEXT))).isEqualTo(Json.pretty(parsed));
        assertThat(Json.convert(StoredObject.of(TEXT), Map.class)).isEqualTo(Json.convert(parsed, Map.class));
        assertThat((Object) StoredObject.of(TEXT)).isEqualTo(parsed).hasSameHashCodeAs(parsed);
    }

    @Test
    void aChangeToItIsWritten() {
        ObjectNode stored = StoredObject.of(TEXT);
        stored.put("seed", 1).remove(List.of("symbols", "rules"));

        assertThat(Json.write(stored)).isEqualTo("{\"seed\":1}");
    }
}
