package io.barcast.forecast;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A file in the safetensors format: a header's length, that JSON header, then the values. */
public record Safetensors(byte[] bytes) {

    public static Safetensors of(Weights weights, Map<String, String> metadata) {
        ObjectNode header = Json.MAPPER.createObjectNode().putPOJO("__metadata__", new TreeMap<>(metadata));
        long offset = 0;
        for (Weights.Entry entry : weights.entries()) {
            long end = offset + (long) Float.BYTES * entry.size();
            ObjectNode fields =
                    header.putObject(entry.name()).put("dtype", "F32").putPOJO("shape", entry.shape());
            fields.putArray("data_offsets").add(offset).add(end);
            offset = end;
        }
        byte[] json = Json.write(header).getBytes(UTF_8);
        // Spaces pad the header so that the values are aligned.
        int padding = -json.length & 7;
        ByteBuffer file = ByteBuffer.allocate(Long.BYTES + json.length + padding + Float.BYTES * weights.size())
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong((long) json.length + padding)
                .put(json)
                .put(" ".repeat(padding).getBytes(UTF_8));
        file.asFloatBuffer().put(weights.values());
        return new Safetensors(file.array());
    }

    /** A text that the file carries beside its weights. */
    public Optional<String> metadata(String key) {
        return Optional.ofNullable(header().path("__metadata__").get(key)).map(JsonNode::asText);
    }

    /** Reads these arrays by name, in whatever order the file has them. */
    public Weights read(List<Weights.Entry> entries) {
        JsonNode header = header();
        long size = entries.stream().mapToLong(Weights.Entry::size).sum();
        InvalidInputException.require(
                Float.BYTES * size < bytes.length,
                "file",
                "is cut short: it is too small for the network that it describes");
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int start = Long.BYTES + (int) file.getLong();
        FloatBuffer values = FloatBuffer.allocate((int) size);
        for (Weights.Entry entry : entries) {
            JsonNode fields = header.path(entry.name());
            if (!fields.path("dtype").asText().equals("F32")
                    || !fields.path("shape").toString().equals(Json.write(entry.shape()))) {
                throw new InvalidInputException(
                        "the weights have no float32 " + entry.name() + " of shape " + Arrays.toString(entry.shape()));
            }
            long from = fields.path("data_offsets").path(0).asLong(-1);
            if (from < 0 || from > bytes.length - start - (long) Float.BYTES * entry.size()) {
                throw new InvalidInputException("the file is cut short: it ends before " + entry.name() + " does");
            }
            values.put(file.position(start + (int) from).asFloatBuffer().limit(entry.size()));
        }
        return new Weights(entries, values.array());
    }

    private JsonNode header() {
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
