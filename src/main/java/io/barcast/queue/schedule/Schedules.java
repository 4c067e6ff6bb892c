package io.barcast.queue.schedule;

import static java.util.Objects.requireNonNull;

import io.barcast.db.Rows;
import io.barcast.market.DateRange;
import io.barcast.queue.JobRequest;
import io.barcast.queue.JobState;
import io.barcast.queue.JobTypes;
import io.barcast.support.ConflictException;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Labelled;
import io.barcast.support.Names;
import io.barcast.support.NotFoundException;
import io.barcast.support.Suggestions;
import io.barcast.support.Text;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.StatementContext;

/** The schedules in the database. Any number of servers may tick them: a slot's jobs and its passing commit together. */
public final class Schedules implements ScheduleService {
    private static final int MOST_BACKFILLED = 1000;
    private static final String SELECT = """
            select definition, paused, from_file, next_slot, s.created_at, r.slot, r.last_job, r.skipped, job.state,
                   (select finished_at from schedule_run join job on id = last_job
                    where schedule_run.schedule = name and state = 'succeeded'
                    order by schedule_run.slot desc limit 1) as last_success
            from schedule s
            left join lateral (select * from schedule_run where schedule = name order by slot desc limit 1) r on true
            left join job on job.id = r.last_job
            """;

    private final Jdbi jdbi;
    private final InstantSource clock;
    private final JobTypes types;
    private final Consumer<JobRequest> check;

    /** {@code check} refuses a job that this installation cannot run. */
    public Schedules(Jdbi jdbi, InstantSource clock, JobTypes types, Consumer<JobRequest> check) {
        this.jdbi = jdbi;
        this.clock = clock;
        this.types = types;
        this.check = check;
    }

    /** The clock that every replica agrees on. */
    public static InstantSource databaseClock(Jdbi jdbi) {
        return () -> jdbi.withHandle(
                handle -> handle.select("select now()").mapTo(Instant.class).one());
    }

    /** Fires the slots that are due. */
    public void tick() {
        Instant now = clock.instant();
        boolean fired;
        do {
            fired = jdbi.inTransaction(handle -> {
                Optional<Map.Entry<ScheduleSpec, Instant>> due = handle.select("""
                                select definition, next_slot from schedule where not paused and next_slot <= ?
                                order by next_slot, name limit 1 for no key update skip locked
                                """, now)
                        .map((row, unused) -> Map.entry(spec(row), requireNonNull(Rows.instant(row, "next_slot"))))
                        .findOne();
                due.ifPresent(schedule -> handle.execute(
                        "update schedule set next_slot = ? where name = ?",
                        new Firing(handle, schedule.getKey(), types).catchUp(schedule.getValue(), now),
                        schedule.getKey().name()));
                return due.isPresent();
            });
        } while (fired);
    }

    /** Makes the schedules that came from the operator's file equal to these. Others, and pauses, are left alone. */
    public void applyFile(List<ScheduleSpec> specs) {
        Instant now = clock.instant();
        jdbi.useTransaction(handle -> {
            handle.execute("select pg_advisory_xact_lock(hashtext('barcast schedules'))");
            specs.forEach(spec -> put(handle, spec, /* fromFile= */ true, now));
            handle.createUpdate("delete from schedule where from_file and name != all (:names)")
                    .bindArray(
                            "names",
                            String.class,
                            specs.stream().map(ScheduleSpec::name).toList())
                    .execute();
        });
    }

    @Override
    public List<Schedule> list() {
        return jdbi.withHandle(handle ->
                handle.select(SELECT + "order by name").map(Schedules::schedule).list());
    }

    @Override
    public Schedule get(String name) {
        return jdbi.withHandle(handle -> handle.select(SELECT + "where name = ?", Names.require("name", name))
                        .map(Schedules::schedule)
                        .findOne())
                .orElseThrow(() -> unknown(name));
    }

    @Override
    public Schedule put(ScheduleSpec spec) {
        Instant now = clock.instant();
        jdbi.useTransaction(handle -> {
            refuseIfFromFile(handle, spec.name());
            put(handle, spec, /* fromFile= */ false, now);
        });
        return get(spec.name());
    }

    @Override
    public void delete(String name) {
        withLocked(name, firing -> {
            refuseIfFromFile(firing.handle(), name);
            return firing.handle().execute("delete from schedule where name = ?", name);
        });
    }

    @Override
    public Schedule setPaused(String name, boolean paused) {
        Instant now = clock.instant();
        withLocked(
                name,
                firing -> firing.handle()
                        .execute(
                                "update schedule set paused = ?, next_slot = ? where name = ? and paused != ?",
                                paused,
                                firing.spec().slots().after(now),
                                name,
                                paused));
        return get(name);
    }

    @Override
    public Schedule.Run runNow(String name) {
        Instant now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        return withLocked(name, firing -> firing.fireOnRequest(now));
    }

    /** Like {@link #runNow}, unless a slot has been run after this moment, as by the first of two clicks. */
    public void runUnlessRunAfter(String name, Instant seen) {
        Instant now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        withLocked(
                name, firing -> firing.hasRunAfter(seen) ? Optional.empty() : Optional.of(firing.fireOnRequest(now)));
    }

    @Override
    public List<Schedule.Run> backfill(String name, DateRange dates) {
        Instant now = clock.instant();
        return withLocked(name, firing -> {
            Slots slots = firing.spec().slots();
            Instant start = dates.from().atStartOfDay(slots.zone()).toInstant();
            List<Instant> past = Stream.iterate(slots.after(start.minusSeconds(1)), slots::after)
                    .takeWhile(slot -> !slot.isAfter(now)
                            && !LocalDate.ofInstant(slot, slots.zone()).isAfter(dates.to()))
                    .limit(MOST_BACKFILLED + 1)
                    .toList();
            InvalidInputException.require(!past.isEmpty(), "from", "the schedule has no past slot from " + dates);
            InvalidInputException.require(
                    past.size() <= MOST_BACKFILLED,
                    "from",
                    "a backfill may span at most " + MOST_BACKFILLED + " slots");
            return past.stream()
                    .filter(slot -> !firing.isDoneOrUnderWay(slot))
                    .map(firing::fireOnRequest)
                    .toList();
        });
    }

    private void put(Handle handle, ScheduleSpec spec, boolean fromFile, Instant now) {
        Instant next = spec.slots().after(now);
        spec.requestsAt(next, types).forEach(check);
        // Restarting a server, or editing the jobs, must not drop a slot that is still owed.
        boolean keepsSlot = lock(handle, spec.name()).filter(spec::firesWith).isPresent();
        handle.execute("""
                insert into schedule as s (name, definition, from_file, paused, next_slot) values (?, ?::json, ?, false, ?)
                on conflict (name) do update set definition = excluded.definition, from_file = excluded.from_file,
                    next_slot = case when ? then s.next_slot else excluded.next_slot end
                """, spec.name(), Json.write(spec), fromFile, next, keepsSlot);
    }

    private static void refuseIfFromFile(Handle handle, String name) {
        if (handle.select("select from_file from schedule where name = ?", name)
                .mapTo(Boolean.class)
                .findOne()
                .orElse(false)) {
            throw new ConflictException(
                    "schedule " + name + " comes from the file at BARCAST_SCHEDULES; change it there, or pause it");
        }
    }

    private <T> T withLocked(String name, Function<Firing, T> work) {
        return jdbi.inTransaction(handle ->
                work.apply(new Firing(handle, lock(handle, name).orElseThrow(() -> unknown(name)), types)));
    }

    private static Optional<ScheduleSpec> lock(Handle handle, String name) {
        return handle.select(
                        "select definition from schedule where name = ? for no key update", Names.require("name", name))
                .map((row, unused) -> spec(row))
                .findOne();
    }

    private NotFoundException unknown(String name) {
        return new NotFoundException("there is no schedule " + Text.quote(name)
                + Suggestions.didYouMean(
                        name, list().stream().map(known -> known.spec().name()).toList()));
    }

    private static ScheduleSpec spec(ResultSet row) throws SQLException {
        return Json.read(row.getString("definition"), ScheduleSpec.class);
    }

    private static Schedule schedule(ResultSet row, StatementContext unused) throws SQLException {
        Instant slot = Rows.instant(row, "slot");
        String state = row.getString("state");
        return new Schedule(
                spec(row),
                row.getBoolean("paused"),
                row.getBoolean("from_file"),
                row.getBoolean("paused") ? null : Rows.instant(row, "next_slot"),
                slot == null
                        ? null
                        : new Schedule.Run(
                                slot,
                                row.getObject("last_job", Long.class),
                                state == null ? null : Labelled.parse(JobState.class, state),
                                row.getString("skipped")),
                Rows.instant(row, "last_success"),
                requireNonNull(Rows.instant(row, "created_at")));
    }
}
