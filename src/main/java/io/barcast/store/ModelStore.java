package io.barcast.store;

import com.fasterxml.jackson.databind.JsonNode;
import io.barcast.db.Blobs;
import io.barcast.model.ModelCard;
import io.barcast.model.ModelRef;
import io.barcast.model.Preset;
import io.barcast.model.Recipe;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Labelled;
import io.barcast.support.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Model versions and their weights. */
public final class ModelStore {
    /** A version as it is listed; {@code job} trained it. */
    public record Listing(String name, int version, long job, Preset preset, Recipe recipe, Instant createdAt) {}

    private final Jdbi jdbi;

    public ModelStore(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    /** Adds the name's next version, within the caller's transaction. */
    public static ModelRef add(Handle handle, String name, long job, ModelCard card, byte[] safetensors) {
        long weights;
        try {
            weights = Blobs.write(handle, new ByteArrayInputStream(safetensors));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        handle.execute("select pg_advisory_xact_lock(hashtext('barcast model'), hashtext(?))", name);
        int version = handle.select("""
                        insert into model_version (name, version, job_id, card, weights_id)
                        select ?, coalesce(max(version), 0) + 1, ?, ?::json, ? from model_version where name = ?
                        returning version
                        """, name, job, Json.write(card), weights, name)
                .mapTo(Integer.class)
                .one();
        return new ModelRef(name, version);
    }

    /** The version that a spec's {@code model} names. A name alone means its newest. */
    public ModelVersion find(String model) {
        ModelRef ref = ModelRef.parse(model);
        return jdbi.withHandle(handle -> handle.createQuery("""
                                select id, version, job_id, card, weights_id from model_version
                                where name = :name and version = coalesce(:version, version)
                                order by version desc limit 1
                                """)
                        .bind("name", ref.name())
                        .bind("version", ref.version())
                        .map((row, unused) -> new ModelVersion(
                                row.getLong("id"),
                                new ModelRef(ref.name(), row.getInt("version")),
                                row.getLong("job_id"),
                                card(row.getString("card")),
                                row.getLong("weights_id")))
                        .findOne())
                .orElseThrow(() -> unknown(ref));
    }

    /** Newest first. */
    public List<Listing> list() {
        return jdbi.withHandle(handle -> handle.select("""
                        select name, version, job_id, card ->> 'preset', card ->> 'recipe', created_at
                        from model_version order by id desc
                        """)
                .map((row, unused) -> new Listing(
                        row.getString(1),
                        row.getInt(2),
                        row.getLong(3),
                        Labelled.parse(Preset.class, row.getString(4)),
                        Labelled.parse(Recipe.class, row.getString(5)),
                        row.getObject(6, OffsetDateTime.class).toInstant()))
                .list());
    }

    public InputStream weights(ModelVersion version) {
        return Blobs.read(jdbi, version.weights());
    }

    private InvalidInputException unknown(ModelRef ref) {
        List<String> known = list().stream()
                .map(listing -> listing.name() + "@" + listing.version())
                .toList();
        return new InvalidInputException(
                "model",
                "unknown model " + Text.quote(ref.toString()) + "; "
                        + (known.isEmpty() ? "none has been trained yet" : "there are " + Text.some(known)));
    }

    private static ModelCard card(String json) {
        JsonNode tree = Json.read(json, JsonNode.class);
        InvalidInputException.require(
                tree.path("format").asInt() <= ModelCard.FORMAT,
                "model",
                "was trained by a newer Barcast; upgrade first");
        return Json.convert(tree, ModelCard.class);
    }
}
