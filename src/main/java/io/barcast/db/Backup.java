package io.barcast.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.barcast.support.ConflictException;
import io.barcast.support.InvalidInputException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;

/**
 * The whole schema as one zip file: its version, then each table in PostgreSQL's binary COPY format, from one snapshot.
 * It moves between embedded and external databases, with or without TimescaleDB.
 */
public final class Backup {
    private static final String VERSION = "schema-version";

    private Backup() {}

    public static void write(Database database, OutputStream out) throws IOException {
        var zip = new ZipOutputStream(out);
        zip.setLevel(Deflater.BEST_SPEED);
        database.jdbi().useTransaction(TransactionIsolationLevel.REPEATABLE_READ, handle -> {
            zip.putNextEntry(new ZipEntry(VERSION));
            zip.write(String.valueOf(Migrations.version(handle)).getBytes(UTF_8));
            for (String table : tables(handle)) {
                zip.putNextEntry(new ZipEntry(table));
                var buffered = new BufferedOutputStream(zip, 1 << 16);
                // A hypertable's rows come out only through a query.
                copy(
                        handle,
                        api -> api.copyOut("copy (select * from " + table + ") to stdout (format binary)", buffered));
                buffered.flush();
            }
        });
        zip.finish();
    }

    /** Loads a backup, whole or not at all, into a database that holds nothing, and then migrates it. */
    public static void restore(Database database, Path file) {
        try (var zip = new ZipFile(file.toFile())) {
            String version = new String(entry(zip, VERSION).readNBytes(9), UTF_8);
            if (!version.matches("[1-9]\\d*") || Integer.parseInt(version) > Migrations.LATEST) {
                throw new InvalidInputException(file + " was written by a newer Barcast; upgrade first");
            }
            database.jdbi().useHandle(handle -> {
                requireEmpty(handle);
                if (Migrations.version(handle) > Integer.parseInt(version)) {
                    throw new ConflictException("an older backup needs a database that this Barcast has never opened");
                }
            });
            Migrations.applyUpTo(database, Integer.parseInt(version));
            database.jdbi().useTransaction(handle -> load(handle, zip));
        } catch (IOException e) {
            throw new InvalidInputException(file + " is not a whole Barcast backup: " + e.getMessage());
        }
        Migrations.apply(database);
        // A deletion of bars has taken its id from the jobs' sequence, without being a job.
        database.jdbi()
                .useHandle(
                        handle -> handle.execute(
                                "select setval(pg_get_serial_sequence('job', 'id'), greatest(max(id), (select max(id) from job))) from load"));
    }

    private static void load(Handle handle, ZipFile zip) throws IOException {
        List<String> tables = tables(handle);
        handle.execute("lock table " + String.join(", ", tables) + " in exclusive mode");
        requireEmpty(handle);
        for (String table : tables) {
            // ZipFile does not check what it inflates.
            try (var in = new CheckedInputStream(entry(zip, table), new CRC32())) {
                in.transferTo(OutputStream.nullOutputStream());
                if (in.getChecksum().getValue() != zip.getEntry(table).getCrc()) {
                    throw new ZipException("its table " + table + " is damaged");
                }
            }
            try (InputStream in = entry(zip, table)) {
                copy(handle, api -> api.copyIn("copy " + table + " from stdin (format binary)", in));
            }
        }
        List<String> resets =
                handle.select("""
                        select format('select setval(pg_get_serial_sequence(%L, %L), max(%I)) from %I',
                                      table_name, column_name, column_name, table_name)
                        from information_schema.columns where table_schema = ? and is_identity = 'YES'
                        """, Database.SCHEMA).mapTo(String.class).list();
        resets.forEach(handle::execute);
    }

    /** Whether a backup of it would hold anything. */
    public static boolean holdsAnything(Database database) {
        return database.jdbi().withHandle(Backup::tableWithRows).isPresent();
    }

    private static void requireEmpty(Handle handle) {
        tableWithRows(handle).ifPresent(table -> {
            throw new ConflictException("a backup is restored only into an empty database, and this one has rows in "
                    + table + "; use a new BARCAST_HOME or a new database");
        });
    }

    private static Optional<String> tableWithRows(Handle handle) {
        return tables(handle).stream()
                .filter(table -> handle.select("select exists (select from " + table + ")")
                        .mapTo(Boolean.class)
                        .one())
                .findFirst();
    }

    /** In the order in which they were created, so each follows those that it refers to. Those about live processes are left out. */
    private static List<String> tables(Handle handle) {
        return handle.select("""
                        select quote_ident(relname) from pg_class
                        where relnamespace = to_regnamespace(?) and relkind = 'r'
                        and relname not in (?, 'dispatcher', 'lease_watch', 'web_session') order by oid
                        """, Database.SCHEMA, Migrations.HISTORY)
                .mapTo(String.class)
                .list();
    }

    private static InputStream entry(ZipFile zip, String name) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new ZipException("it has no " + name);
        }
        return zip.getInputStream(entry);
    }

    private interface Transfer {
        void run(CopyManager api) throws SQLException, IOException;
    }

    private static void copy(Handle handle, Transfer transfer) throws IOException {
        try {
            transfer.run(handle.getConnection().unwrap(PGConnection.class).getCopyAPI());
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
