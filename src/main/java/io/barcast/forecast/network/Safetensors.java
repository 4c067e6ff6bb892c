package io.barcast.forecast.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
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

    /** The text that a file carries beside its weights. */
    public static Map<String, String> metadata(byte[] bytes) {
        Map<String, String> metadata = new TreeMap<>();
        header(bytes)
                .path("__metadata__")
                .properties()
                .forEach(entry -> metadata.put(entry.getKey(), entry.getValue().asText()));
        return metadata;
    }

    /** Reads the layout's parameters by name, in whatever order the file has them. */
    public static float[] read(Layout layout, byte[] bytes) {
        JsonNode header = header(bytes);
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int start = Long.BYTES + (int) file.getLong();
        float[] weights = new float[layout.size()];
        for (Layout.Parameter parameter : layout.parameters()) {
            JsonNode entry = header.path(parameter.name());
            if (!entry.path("dtype").asText().equals("F32")
                    || !entry.path("shape").toString().equals(Json.write(parameter.shape()))) {
                throw new InvalidInputException("the weights have no float32 " + parameter.name() + " of shape "
                        + Arrays.toString(parameter.shape()));
            }
            long from = entry.path("data_offsets").path(0).asLong(-1);
            if (from < 0 || from > bytes.length - start - (long) Float.BYTES * parameter.size()) {
                throw new InvalidInputException("the file is cut short: it ends before " + parameter.name() + " does");
            }
            file.position(start + (int) from).asFloatBuffer().get(weights, layout.offset(parameter), parameter.size());
        }
        return weights;
    }

    private static JsonNode header(byte[] bytes) {
        long length = bytes.length <= Long.BYTES
                ? -1
                : ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getLong();
        if (length < 2 || length > bytes.length - Long.BYTES) {
            throw new InvalidInputException("this is not a safetensors file, or it is cut short");
        }
        try {
            return Json.MAPPER.readTree(bytes, Long.BYTES, (int) length);
        } catch (IOException e) {
            throw new InvalidInputException("this is not a safetensors file: its header is not JSON");
        }
    }
}
