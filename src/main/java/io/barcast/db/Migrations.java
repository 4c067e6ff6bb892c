package io.barcast.db;

import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;

/** Brings the schema up to date with Flyway. */
public final class Migrations {
    /** The number of the newest script in {@code db/migration}. Knowing it saves starting Flyway for each command. */
    public static final int LATEST = 7;

    static final String HISTORY = "flyway_schema_history";

    private Migrations() {}

    public static void apply(Database database) {
        applyUpTo(database, LATEST);
    }

    /** For a worker, which must neither change the schema under its server nor write to one that it does not know. */
    public static void requireLatest(Database database) {
        int present = database.jdbi().withHandle(Migrations::version);
        if (present != LATEST) {
            throw new UnavailableException(
                    "the database has schema version " + present + ", and this worker knows only " + LATEST
                            + "; run the server's release",
                    null);
        }
    }

    static void applyUpTo(Database database, int version) {
        int present = database.jdbi().withHandle(Migrations::version);
        if (present > LATEST) {
            throw new UnavailableException(
                    "the database has schema version " + present + ", and this Barcast knows only up to " + LATEST
                            + "; upgrade Barcast",
                    null);
        }
        if (present < version) {
            database.jdbi().useTransaction(turn -> {
                // Flyway's own lock does not cover creating the schema and its history table.
                turn.execute("set local idle_in_transaction_session_timeout = 0");
                turn.execute("select pg_advisory_xact_lock(hashtext('barcast migration'))");
                Flyway.configure(Migrations.class.getClassLoader())
                        .dataSource(database.dataSource())
                        .schemas(Database.SCHEMA)
                        .target(String.valueOf(version))
                        .failOnMissingLocations(true)
                        .load()
                        .migrate();
            });
        }
    }

    /** 0 for a database that Barcast has never used. */
    static int version(Handle handle) {
        boolean used = handle.select("select to_regclass(?) is not null", HISTORY)
                .mapTo(Boolean.class)
                .one();
        return used
                ? handle.select("select coalesce(max(version::int), 0) from " + HISTORY + " where success")
                        .mapTo(Integer.class)
                        .one()
                : 0;
    }
}
