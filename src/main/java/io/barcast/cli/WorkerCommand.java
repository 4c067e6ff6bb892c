package io.barcast.cli;

import io.barcast.app.Barcast;
import io.barcast.app.Settings;
import io.barcast.db.Database;
import io.barcast.db.UnavailableException;
import io.barcast.job.Lease;
import io.barcast.launch.Worker;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "worker", description = "Work one attempt of a job. Dispatchers start this.")
final class WorkerCommand implements Callable<Integer> {
    private static final int TERMINATED = 128 + 15;

    @Option(names = "--job", paramLabel = "ID", required = true)
    long job;

    @Option(names = "--attempt", paramLabel = "N", required = true)
    int attempt;

    @Override
    public Integer call() {
        var settings = new Settings(System.getenv());
        try {
            Database database = Barcast.open(settings).database();
            var worker = new Worker(new Lease(job, attempt), database.jdbi(), settings.compute());
            Runtime.getRuntime().addShutdownHook(new Thread(() -> end(database, TERMINATED, worker::interrupt)));
            boolean succeeded = worker.work(() -> end(database, ExitCode.FAILED, () -> {}));
            end(database, succeeded ? ExitCode.SUCCESS : ExitCode.FAILED, () -> {});
        } catch (RuntimeException e) {
            if (UnavailableException.behind(e).isEmpty()) {
                throw e;
            }
            ExitCode.explain(e);
            Runtime.getRuntime().halt(Worker.EXIT_UNAVAILABLE);
        }
        return ExitCode.FAILED;
    }

    /** Halts, since an ordinary exit would unload libtorch under threads that are still computing. */
    private static synchronized void end(Database database, int code, Runnable first) {
        try (database) {
            first.run();
        } finally {
            Runtime.getRuntime().halt(code);
        }
    }
}
