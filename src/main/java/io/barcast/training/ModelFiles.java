package io.barcast.training;

import io.barcast.forecast.Forecaster;
import io.barcast.forecast.ModelRef;
import io.barcast.forecast.Provenance;
import io.barcast.forecast.Safetensors;
import io.barcast.forecast.Weights;
import io.barcast.forecast.model.ModelCard;
import io.barcast.support.Digests;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Model versions as safetensors files that hold all that is needed to use them elsewhere. */
public record ModelFiles(ModelStore models) {
    /** Room for the largest network that can be trained. */
    private static final int MOST_BYTES = 1_800_000_000;

    /** An import holds the file, its weights and the file that is stored, and must leave a server room to work. */
    private static final int COPIES_IN_MEMORY = 5;

    private static final String CARD = "barcast";
    private static final String PROVENANCE = "barcast.provenance";
    private static final String CHECKSUM = "barcast.sha256";

    static byte[] file(ModelCard card, Weights weights, @Nullable Provenance provenance) {
        Map<String, String> metadata =
                new HashMap<>(Map.of("format", "pt", CARD, Json.write(card), CHECKSUM, checksum(weights)));
        if (provenance != null) {
            metadata.put(PROVENANCE, Json.write(provenance));
        }
        return Safetensors.of(weights, metadata).bytes();
    }

    /** With its card and its provenance. */
    public byte[] export(String model) {
        ModelVersion version = models.get(model);
        return file(
                version.card(),
                load(version).save().weights(),
                models.details(version.ref().toString()).provenance());
    }

    /** Checks a file, and adds it as the name's next version. */
    public ModelDetails importAs(String name, InputStream in) throws IOException {
        InvalidInputException.require(
                ModelRef.parse(name).version() == null,
                "model",
                "must be a name alone: an import makes the next version");
        int room = (int) Math.min(MOST_BYTES, Runtime.getRuntime().maxMemory() / COPIES_IN_MEMORY);
        var file = new Safetensors(in.readNBytes(room));
        InvalidInputException.require(
                in.read() < 0,
                "file",
                Text.format(
                        "is larger than the limit of %,d MB, which is a fifth of this process's heap and at most 1,800",
                        room / 1_000_000));
        String json = file.metadata(CARD)
                .orElseThrow(() ->
                        new InvalidInputException("the file has weights, but no Barcast model card in its metadata"));
        Weights weights;
        ModelCard card;
        Provenance provenance;
        try {
            card = ModelCard.read(json);
            provenance = file.metadata(PROVENANCE)
                    .map(text -> Json.read(text, Provenance.class))
                    .orElse(null);
            InvalidInputException.require(card.agreesWithItself(), "file", "the parts of its model card do not agree");
            InvalidInputException.require(
                    provenance == null || provenance.fits(card.settings()),
                    "file",
                    "its provenance does not agree with its model card");
            weights = card.load(file).save().weights();
        } catch (InvalidInputException e) {
            throw e;
        } catch (RuntimeException e) {
            throw new InvalidInputException("file", "its model card is damaged or incomplete");
        }
        InvalidInputException.require(weights.areFinite(), "file", "has weights that are not finite");
        InvalidInputException.require(
                file.metadata(CHECKSUM).stream().allMatch(checksum(weights)::equals),
                "file",
                "is damaged: its weights are not those that were exported");
        // PostgreSQL stores such JSON, but then fails every query that looks inside it.
        InvalidInputException.require(
                !(Json.write(card) + Json.writeOrNull(provenance))
                        .replace("\\\\", "")
                        .contains("\\u0000"),
                "file",
                "has a NUL character in its card or provenance");
        return models.details(models.addImported(name, card, provenance, file(card, weights, null))
                .ref()
                .toString());
    }

    private static String checksum(Weights weights) {
        MessageDigest digest = Digests.sha256();
        ByteBuffer chunk = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
        for (float value : weights.values()) {
            if (!chunk.putFloat(value).hasRemaining()) {
                digest.update(chunk.flip());
                chunk.clear();
            }
        }
        digest.update(chunk.flip());
        return HexFormat.of().formatHex(digest.digest());
    }

    Forecaster load(ModelVersion version) {
        try (InputStream in = models.weights(version)) {
            return version.card().load(new Safetensors(in.readAllBytes()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
