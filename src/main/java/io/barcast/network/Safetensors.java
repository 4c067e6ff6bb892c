package io.barcast.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.support.Json;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** Float32 weights in the safetensors format: a header's length, that JSON header, then the values. */
public final class Safetensors {
    private Safetensors() {}

    public static byte[] write(Layout layout, float[] weights, Map<String, String> metadata) {
        Map<String, Object> header = new LinkedHashMap<>();
        header.put("__metadata__", new TreeMap<>(metadata));
        for (Layout.Parameter parameter : layout.parameters()) {
            long from = (long) Float.BYTES * layout.offset(parameter);
            ObjectNode entry = Json.MAPPER.createObjectNode().put("dtype", "F32");
            entry.putPOJO("shape", parameter.shape());
            entry.putArray("data_offsets").add(from).add(from + (long) Float.BYTES * parameter.size());
            header.put(parameter.name(), entry);
        }
        byte[] json = Json.write(header).getBytes(UTF_8);
        // Spaces pad the header so that the values are aligned.
        int padding = -json.length & 7;
        ByteBuffer file = ByteBuffer.allocate(Long.BYTES + json.length + padding + Float.BYTES * weights.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong((long) json.length + padding)
                .put(json)
                .put(" ".repeat(padding).getBytes(UTF_8));
        file.asFloatBuffer().put(weights);
        return file.array();
    }

    /** Reads the layout's parameters by name, in whatever order the file has them. */
    public static float[] read(Layout layout, byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int headerLength = Math.toIntExact(file.getLong());
        JsonNode header = Json.read(new String(bytes, Long.BYTES, headerLength, UTF_8), JsonNode.class);
        FloatBuffer values = file.position(Long.BYTES + headerLength).asFloatBuffer();
        float[] weights = new float[layout.size()];
        for (Layout.Parameter parameter : layout.parameters()) {
            JsonNode entry = header.path(parameter.name());
            if (!entry.path("dtype").asText().equals("F32")
                    || !Arrays.equals(Json.convert(entry.path("shape"), long[].class), parameter.shape())) {
                throw new IllegalArgumentException("the weights have no float32 " + parameter.name() + " of shape "
                        + Arrays.toString(parameter.shape()));
            }
            int from = entry.path("data_offsets").path(0).asInt() / Float.BYTES;
            values.get(from, weights, layout.offset(parameter), parameter.size());
        }
        return weights;
    }
}
