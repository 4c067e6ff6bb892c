package io.barcast.training;

import static java.util.Objects.requireNonNull;

import io.barcast.bars.CalendarStore;
import io.barcast.db.Blobs;
import io.barcast.db.Rows;
import io.barcast.forecast.ModelRef;
import io.barcast.forecast.Preset;
import io.barcast.forecast.Provenance;
import io.barcast.forecast.Scores;
import io.barcast.forecast.model.ModelCard;
import io.barcast.forecast.model.Recipe;
import io.barcast.market.ExchangeCalendar;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Labelled;
import io.barcast.support.NotFoundException;
import io.barcast.support.Suggestions;
import io.barcast.support.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** Model versions and their weights. {@link PromotionStore} decides which version a name means. */
public final class ModelStore {
    private static final String VERSIONS = "select id, name, version, job_id, card, weights_id from model_version ";
    /** The id of the version that the outer query's name means now. */
    private static final String PROMOTED =
            "(select model_version_id from promotion p where p.name = model_version.name order by at desc, p.id desc limit 1)";

    private final Jdbi jdbi;

    public ModelStore(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    /** Adds the name's next version, within the caller's transaction, which then holds the name's lock. */
    public static ModelVersion add(
            Handle handle,
            String name,
            @Nullable Long job,
            ModelCard card,
            @Nullable Provenance provenance,
            byte[] safetensors) {
        long weights;
        try {
            weights = Blobs.write(handle, new ByteArrayInputStream(safetensors));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        lock(handle, name);
        return handle.createQuery("""
                        insert into model_version (name, version, job_id, card, provenance, weights_id)
                        select :name, coalesce(max(version), 0) + 1, :job::bigint, :card::json, :provenance::json, :weights
                        from model_version where name = :name
                        returning id, version
                        """)
                .bind("name", name)
                .bind("job", job)
                .bind("card", Json.write(card))
                .bind("provenance", Json.writeOrNull(provenance))
                .bind("weights", weights)
                .map((row, unused) ->
                        new ModelVersion(row.getLong(1), new ModelRef(name, row.getInt(2)), job, card, weights))
                .one();
    }

    /** Adds a version from elsewhere. It is promoted only if its name has no promoted version. */
    public ModelVersion addImported(String name, ModelCard card, @Nullable Provenance provenance, byte[] safetensors) {
        requireCalendar(name, card.calendar());
        return jdbi.inTransaction(handle -> {
            ModelVersion version = add(handle, name, null, card, provenance, safetensors);
            if (PromotionStore.history(handle, name).isEmpty()) {
                PromotionStore.add(handle, version, Promotion.Cause.FIRST, null);
            }
            return version;
        });
    }

    /** A name's versions take over from each other, and share one live record, so they stay on one calendar. */
    public void requireCalendar(String name, ExchangeCalendar calendar) {
        calendarOf(name).filter(own -> !own.isSameMarket(calendar)).ifPresent(own -> {
            throw new InvalidInputException(
                    "model",
                    name + " is on the calendar " + own + ", and this version would be on " + calendar
                            + "; choose another name");
        });
    }

    /** For a spec's {@code model}, where an unknown one is bad input. A name alone means its promoted version. */
    public ModelVersion find(String model) {
        return lookUp(model).orElseThrow(() -> new InvalidInputException("model", unknown(model)));
    }

    /** Like {@link #find}, for a model that is asked for itself. */
    public ModelVersion get(String model) {
        return lookUp(model).orElseThrow(() -> new NotFoundException(unknown(model)));
    }

    /** The calendar that a name's versions are on; empty if it has none yet. */
    public Optional<ExchangeCalendar> calendarOf(String name) {
        return jdbi.withHandle(handle -> handle.select(
                                "select card from model_version where name = ? order by version desc limit 1", name)
                        .mapTo(String.class)
                        .findOne())
                .map(card -> ModelCard.read(card).calendar());
    }

    public ModelDetails details(String model) {
        ModelVersion version = get(model);
        ModelCard card = version.card();
        return jdbi.withHandle(handle -> handle.select(
                        "select coalesce(id = " + PROMOTED
                                + ", false), created_at, provenance from model_version where id = ?",
                        version.id())
                .map((row, unused) -> new ModelDetails(
                        version.ref().toString(),
                        row.getBoolean(1),
                        version.job(),
                        requireNonNull(Rows.instant(row, "created_at")),
                        card.preset(),
                        card.recipe(),
                        card.seed(),
                        card.symbols(),
                        card.heldOut(),
                        card.splits(),
                        card.seenUntil(),
                        card.threshold(),
                        card.generated(),
                        card.calendar().name(),
                        card.settings(),
                        Rows.json(row, "provenance", Provenance.class)))
                .one());
    }

    /** Newest first. */
    public List<ModelListing> list() {
        return list(0, Long.MAX_VALUE);
    }

    /** One page of {@link #list()}. */
    public List<ModelListing> list(long offset, long limit) {
        return jdbi.withHandle(handle -> handle.select("""
                        select name, version, coalesce(id = PROMOTED, false), job_id, about.preset, about.recipe, about.generated,
                               created_at, provenance -> 'validation' as validation
                        from (select * from model_version order by id desc offset ? limit ?) model_version,
                             json_to_record(card) as about (preset text, recipe text, generated boolean)
                        order by id desc
                        """.replace("PROMOTED", PROMOTED), offset, limit)
                .map((row, unused) -> new ModelListing(
                        row.getString(1),
                        row.getInt(2),
                        row.getBoolean(3),
                        row.getObject(4, Long.class),
                        Labelled.parse(Preset.class, row.getString(5)),
                        Labelled.parse(Recipe.class, row.getString(6)),
                        Optional.ofNullable(Rows.json(row, "validation", Scores.class))
                                .map(Scores::relativeLoss)
                                .orElse(null),
                        row.getBoolean(7),
                        requireNonNull(Rows.instant(row, "created_at"))))
                .list());
    }

    public InputStream weights(ModelVersion version) {
        return Blobs.read(jdbi, version.weights());
    }

    /** Until the transaction ends, no one else adds or promotes a version of this name. */
    public static void lock(Handle handle, String name) {
        handle.execute("select pg_advisory_xact_lock(hashtext('barcast model'), hashtext(?))", name);
    }

    private Optional<ModelVersion> lookUp(String model) {
        ModelRef ref = ModelRef.parse(model);
        return jdbi.withHandle(handle -> (ref.version() == null
                        ? handle.select(VERSIONS + "where name = ? and id = " + PROMOTED, ref.name())
                        : handle.select(VERSIONS + "where name = ? and version = ?", ref.name(), ref.version()))
                .map((row, unused) -> new ModelVersion(
                        row.getLong("id"),
                        new ModelRef(ref.name(), row.getInt("version")),
                        row.getObject("job_id", Long.class),
                        upToDate(handle, ModelCard.read(row.getString("card"))),
                        row.getLong("weights_id")))
                .findOne());
    }

    private static ModelCard upToDate(Handle handle, ModelCard card) {
        return card.on(CalendarStore.upToDate(handle, card.calendar()));
    }

    /** Lists each name once, with its newest version: the name that was asked for, then the most often trained. */
    private String unknown(String model) {
        Map<String, Integer> newest = new LinkedHashMap<>();
        jdbi.useHandle(handle -> handle.select("""
                        select name, max(version) from model_version group by name
                        order by starts_with(?, name || '@') desc, count(*) desc, min(id)
                        """, model)
                .map((row, unused) -> Map.entry(row.getString(1), row.getInt(2)))
                .forEach(entry -> newest.put(entry.getKey(), entry.getValue())));
        if (newest.containsKey(model)) {
            return "no version of " + model + " is promoted; promote one, or name it as " + model + "@VERSION";
        }
        List<String> known = newest.keySet().stream()
                .map(name -> name + "@" + newest.get(name))
                .toList();
        return "unknown model " + Text.quote(model) + "; "
                + (known.isEmpty() ? "none has been trained yet" : "the newest versions are " + Text.some(known))
                + (newest.keySet().stream().anyMatch(name -> model.startsWith(name + "@"))
                        ? ""
                        : Suggestions.didYouMean(model, List.copyOf(newest.keySet())));
    }

    /** The names that follow this one. Those that a sweep or a walk-forward made count only {@code withExperiments}. */
    List<ModelFamily> families(String after, int limit, boolean withExperiments) {
        return jdbi.withHandle(handle -> handle.createQuery("""
                with recursive named (name) as (
                    select min(name) from model_version where name > :after
                    union all
                    select (select min(name) from model_version v where v.name > named.name) from named where name is not null)
                select name, (select max(version) from model_version v where v.name = named.name),
                       (select version from model_version where id = (
                           select model_version_id from promotion p where p.name = named.name order by at desc, id desc limit 1))
                from named
                        where name is not null and (:all or (
                            select parent_id from job where id = (select job_id from model_version v where v.name = named.name and version = 1)) is null)
                        limit :limit
                """)
                .bind("after", after)
                .bind("all", withExperiments)
                .bind("limit", limit)
                .map((row, unused) -> new ModelFamily(row.getString(1), row.getInt(2), row.getObject(3, Integer.class)))
                .list());
    }

    /** Versions are numbered from 1, with no gaps; 0 if the name has none. */
    int newestVersion(String name) {
        return jdbi.withHandle(
                handle -> handle.select("select coalesce(max(version), 0) from model_version where name = ?", name)
                        .mapTo(Integer.class)
                        .one());
    }

    /** By name, the windows a second of its latest training. */
    Map<String, Double> trainingSpeeds() {
        return jdbi.withHandle(handle -> handle.select("""
                        select distinct on (name) name, (result ->> 'windowsPerSecond')::float8
                        from model_version join job on job.id = job_id order by name, version desc
                        """)
                .map((row, unused) -> Map.entry(row.getString(1), row.getDouble(2)))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
