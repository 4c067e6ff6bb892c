package io.barcast.training;

import io.barcast.forecast.ModelCard;
import io.barcast.forecast.ModelRef;
import io.barcast.forecast.Provenance;
import io.barcast.forecast.network.Layout;
import io.barcast.forecast.network.Safetensors;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Model versions as safetensors files that hold all that is needed to use them elsewhere. */
public record ModelFiles(ModelStore models) {
    /** Room for the largest network that can be trained. */
    private static final int MOST_BYTES = 1_800_000_000;

    /** An import holds the file, its weights and the file that is stored, and must leave a server room to work. */
    private static final int COPIES_IN_MEMORY = 5;

    private static final String CARD = "barcast";
    private static final String PROVENANCE = "barcast.provenance";

    static byte[] file(ModelCard card, float[] weights, @Nullable Provenance provenance) {
        Map<String, String> metadata = new HashMap<>(Map.of("format", "pt", CARD, Json.write(card)));
        if (provenance != null) {
            metadata.put(PROVENANCE, Json.write(provenance));
        }
        return Safetensors.write(new Layout(card.settings()), weights, metadata);
    }

    /** With its card and its provenance. */
    public byte[] export(String model) {
        ModelVersion version = models.get(model);
        return file(
                version.card(),
                weights(version),
                models.details(version.ref().toString()).provenance());
    }

    /** Checks a file, and adds it as the name's next version. */
    public ModelDetails importAs(String name, InputStream in) throws IOException {
        InvalidInputException.require(
                ModelRef.parse(name).version() == null,
                "model",
                "must be a name alone: an import makes the next version");
        int room = (int) Math.min(MOST_BYTES, Runtime.getRuntime().maxMemory() / COPIES_IN_MEMORY);
        byte[] bytes = in.readNBytes(room);
        InvalidInputException.require(
                in.read() < 0,
                "file",
                Text.format(
                        "is larger than the limit of %,d MB, which is a fifth of this process's heap and at most 1,800",
                        room / 1_000_000));
        Map<String, String> metadata = Safetensors.metadata(bytes);
        String json = metadata.get(CARD);
        if (json == null) {
            throw new InvalidInputException("the file has weights, but no Barcast model card in its metadata");
        }
        ModelCard card;
        Provenance provenance;
        try {
            card = ModelCard.read(json);
            provenance = Optional.ofNullable(metadata.get(PROVENANCE))
                    .map(text -> Json.read(text, Provenance.class))
                    .orElse(null);
            InvalidInputException.require(card.agreesWithItself(), "file", "the parts of its model card do not agree");
            InvalidInputException.require(
                    provenance == null || provenance.fits(card.settings()),
                    "file",
                    "its provenance does not agree with its model card");
        } catch (InvalidInputException e) {
            throw e;
        } catch (RuntimeException e) {
            throw new InvalidInputException("file", "its model card is damaged or incomplete");
        }
        var layout = new Layout(card.settings());
        InvalidInputException.require(
                (long) Float.BYTES * layout.size() < bytes.length,
                "file",
                "is cut short: it is too small for the network that it describes");
        float[] weights = Safetensors.read(layout, bytes);
        InvalidInputException.require(
                IntStream.range(0, weights.length).allMatch(i -> Float.isFinite(weights[i])),
                "file",
                "has weights that are not finite");
        return models.details(models.addImported(name, card, provenance, file(card, weights, null))
                .ref()
                .toString());
    }

    float[] weights(ModelVersion version) {
        try (InputStream in = models.weights(version)) {
            return Safetensors.read(new Layout(version.card().settings()), in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
