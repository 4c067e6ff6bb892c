package io.barcast.cli;

import io.barcast.app.Barcast;
import io.barcast.app.Settings;
import io.barcast.db.Database;
import io.barcast.db.Migrations;
import io.barcast.db.UnavailableException;
import io.barcast.queue.Lease;
import io.barcast.queue.worker.Worker;
import io.barcast.queue.worker.WorkerExit;
import io.barcast.support.Json;
import java.time.Instant;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "worker",
        description = "Work one attempt of a job. Dispatchers start this.",
        footer = "barcast worker --job 12 --attempt 1")
final class WorkerCommand implements Callable<Integer> {
    @Option(names = "--job", paramLabel = "ID", required = true, description = "The job's id.")
    long job;

    @Option(
            names = "--attempt",
            paramLabel = "N",
            required = true,
            description = "The attempt that a dispatcher has claimed.")
    int attempt;

    @Override
    public Integer call() {
        var settings = new Settings(System.getenv());
        try {
            Worker.Setup setup = settings.worker(settings.logsJson() ? this::echo : unused -> {});
            Database database = Barcast.connect(settings);
            Runnable leave = () -> end(database, ExitCode.FAILED);
            var worker = new Worker(new Lease(job, attempt), database.jdbi(), setup);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                worker.stop();
                end(database, WorkerExit.TERMINATED);
            }));
            try {
                Migrations.requireLatest(database);
                end(database, worker.work(leave));
            } finally {
                database.close();
            }
        } catch (RuntimeException e) {
            ExitCode.explain(e);
            boolean passing = UnavailableException.behind(e)
                    .filter(UnavailableException::mayPass)
                    .isPresent();
            Runtime.getRuntime().halt(passing ? WorkerExit.UNAVAILABLE : WorkerExit.MISCONFIGURED);
        }
        return ExitCode.FAILED;
    }

    private void echo(String line) {
        System.err.println(Json.MAPPER
                .createObjectNode()
                .put("timestamp", Instant.now().toString())
                .put("level", "INFO")
                .put("job", job)
                .put("attempt", attempt)
                .put("message", line));
    }

    /** Halts, since an ordinary exit would unload libtorch under threads that are still computing. */
    private static synchronized void end(Database database, int code) {
        try {
            database.close();
        } finally {
            Runtime.getRuntime().halt(code);
        }
    }
}
