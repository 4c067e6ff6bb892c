package io.barcast.training;

import static java.util.Objects.requireNonNull;

import io.barcast.db.Rows;
import io.barcast.forecast.ModelRef;
import io.barcast.support.ConflictException;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Labelled;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** Which version each name means, and has meant. */
public final class PromotionStore {
    private final Jdbi jdbi;
    private final ModelStore models;

    public PromotionStore(Jdbi jdbi, ModelStore models) {
        this.jdbi = jdbi;
        this.models = models;
    }

    /** Oldest first. */
    public List<Promotion> history(String name) {
        return jdbi.withHandle(handle -> history(handle, name));
    }

    /** The version that a name meant at a moment, or means now if that is null. */
    public Optional<String> promotedAt(String name, @Nullable Instant moment) {
        return jdbi.withHandle(handle -> promotedAt(handle, name, moment));
    }

    /** Promotes {@code name@version}. If that is already promoted, nothing changes. */
    public Promotion promote(String model) {
        InvalidInputException.require(ModelRef.parse(model).version() != null, "model", "must be name@version");
        ModelVersion version = models.get(model);
        String name = version.ref().name();
        return jdbi.inTransaction(handle -> {
            ModelStore.lock(handle, name);
            if (!promotedAt(handle, name, null).equals(Optional.of(model))) {
                add(handle, version, Promotion.Cause.MANUAL, null);
            }
            return latest(handle, name);
        });
    }

    /** Undoes the name's last promotion that has not been undone. */
    public Promotion rollBack(String name) {
        return rollBack(name, null);
    }

    /** Refuses unless the name's history has this many entries, where that is given: someone else has changed it. */
    Promotion rollBack(String name, @Nullable Long seenEntries) {
        InvalidInputException.require(ModelRef.parse(name).version() == null, "model", "must be a name alone");
        ModelVersion present = models.get(name);
        List<Promotion> history = history(name);
        if (seenEntries != null && seenEntries != history.size()) {
            throw new ConflictException(
                    name + " has been promoted or rolled back meanwhile, and now means " + present.ref());
        }
        ModelVersion earlier = models.get(Promotion.rollBackTarget(history)
                .orElseThrow(() -> new ConflictException("no version was promoted before " + present.ref())));
        return jdbi.inTransaction(handle -> {
            ModelStore.lock(handle, name);
            if (history(handle, name).size() != history.size()) {
                throw new ConflictException(name + " was promoted or rolled back by someone else just now");
            }
            add(handle, earlier, Promotion.Cause.ROLLBACK, null);
            return latest(handle, name);
        });
    }

    /** Whether a schedule started this job over a day after its slot. */
    boolean isBackfilled(long job) {
        return jdbi.withHandle(handle -> handle.select(
                        "select exists (select from job where id = ? and created_at > slot + interval '1 day')", job)
                .mapTo(Boolean.class)
                .one());
    }

    LocalDate seenUntil(String model) {
        return models.get(model).card().seenUntil();
    }

    /** Within a transaction that holds the name's lock. It counts from now, since history says what really served. */
    public static void add(
            Handle handle, ModelVersion version, Promotion.Cause cause, Promotion.@Nullable Contest contest) {
        handle.createUpdate("""
                        insert into promotion (name, model_version_id, at, cause, contest)
                        values (:name, :version, clock_timestamp(), :cause, :contest::json)
                        """)
                .bind("name", version.ref().name())
                .bind("version", version.id())
                .bind("cause", cause.label())
                .bind("contest", Json.writeOrNull(contest))
                .execute();
    }

    public static Optional<String> promotedAt(Handle handle, String name, @Nullable Instant moment) {
        return history(handle, name).stream()
                .filter(promotion -> moment == null || !promotion.at().isAfter(moment))
                .map(Promotion::model)
                .reduce((earlier, later) -> later);
    }

    static List<Promotion> history(Handle handle, String name) {
        return handle.select("""
                        select version, at, cause, contest from promotion p join model_version v on v.id = model_version_id
                        where p.name = ? order by at, p.id
                        """, name)
                .map((row, unused) -> new Promotion(
                        new ModelRef(name, row.getInt(1)).toString(),
                        requireNonNull(Rows.instant(row, "at")),
                        Labelled.parse(Promotion.Cause.class, row.getString(3)),
                        Rows.json(row, "contest", Promotion.Contest.class)))
                .list();
    }

    private static Promotion latest(Handle handle, String name) {
        List<Promotion> history = history(handle, name);
        return history.get(history.size() - 1);
    }
}
