package io.barcast.cli;

import io.barcast.app.Barcast;
import io.barcast.app.Settings;
import io.barcast.db.Backup;
import io.barcast.db.Database;
import io.barcast.db.EmbeddedPostgres;
import io.barcast.db.Home;
import io.barcast.support.ConflictException;
import io.barcast.support.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "db",
        description = "Stop, migrate, back up or restore the database.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {"barcast db backup barcast.zip", "BARCAST_HOME=restored barcast db restore barcast.zip"})
final class DbCommand {
    @Command(
            description = "Stop the embedded database. It stops by itself unless its last user was killed.",
            footer = "barcast db stop")
    void stop(@Option(names = "--force", description = "Even while other commands use it.") boolean force) {
        if (!EmbeddedPostgres.stop(new Settings(System.getenv()).home(), force)) {
            throw new ConflictException("other commands are using the database; end them, or add --force");
        }
    }

    @Command(
            description = "Bring the schema up to date, as most other commands also do.",
            footer = "barcast db migrate")
    void migrate() {
        try (var session = new Session()) {
            session.local();
        }
    }

    @Command(
            description = "Write everything to one file, while other commands carry on.",
            footer = "barcast db backup barcast.zip")
    int backup(@Parameters(paramLabel = "FILE", description = "The zip file to write.") Path file) throws IOException {
        try (var session = new Session()) {
            session.requireNoServer();
            Home home = session.settings().home();
            InvalidInputException.require(
                    session.settings().database().isPresent() || EmbeddedPostgres.exists(home),
                    "BARCAST_HOME",
                    home.path() + " has no database, so there is nothing to back up");
            Database database = connect(session);
            if (!Backup.holdsAnything(database)) {
                throw new ConflictException(
                        "the database is empty, so no backup is written; check BARCAST_HOME and BARCAST_DB_URL");
            }
            return Output.save(out -> Backup.write(database, out), file);
        }
    }

    @Command(
            description = "Load a backup into an empty database.",
            footer = "BARCAST_HOME=restored barcast db restore barcast.zip")
    void restore(@Parameters(paramLabel = "FILE", description = "A file that backup wrote.") Path file) {
        if (!Files.isRegularFile(file)) {
            throw new InvalidInputException(file + " is not a file");
        }
        try (var session = new Session()) {
            Backup.restore(connect(session), file);
        }
    }

    /** Leaves the schema as it is, so that a backup taken before an upgrade suits the older release. */
    private static Database connect(Session session) {
        session.requireNoServer();
        Database database = Barcast.connect(session.settings());
        session.onClose(database::close);
        return database;
    }
}
