package io.barcast.app;

import io.barcast.bars.StoredHealth;
import io.barcast.bars.StoredMarket;
import io.barcast.db.Database;
import io.barcast.db.Migrations;
import io.barcast.queue.Claims;
import io.barcast.queue.Deadlines;
import io.barcast.queue.DispatchLoop;
import io.barcast.queue.Dispatcher;
import io.barcast.queue.Dispatchers;
import io.barcast.queue.Intake;
import io.barcast.queue.JobRequest;
import io.barcast.queue.Launcher;
import io.barcast.queue.LauncherKind;
import io.barcast.queue.StoredJobs;
import io.barcast.queue.Tasks;
import io.barcast.queue.kubernetes.ClusterSettings;
import io.barcast.queue.kubernetes.KubernetesLauncher;
import io.barcast.queue.local.ProcessLauncher;
import io.barcast.queue.schedule.Schedules;
import io.barcast.report.ExportService;
import io.barcast.report.JobExports;
import io.barcast.report.ViewData;
import io.barcast.strategy.StoredBacktests;
import io.barcast.strategy.StoredForecasts;
import io.barcast.strategy.StoredStrategies;
import io.barcast.training.StoredModels;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jdbi.v3.core.Jdbi;

/** The application on one database: it wires the services together, and does nothing itself. */
public final class Barcast implements AutoCloseable {
    private final Settings settings;
    private final Optional<ClusterSettings> cluster;
    private final Database database;
    private final Jdbi jdbi;
    private final Intake intake;

    private Barcast(Settings settings, Optional<ClusterSettings> cluster, Database database) {
        this.settings = settings;
        this.cluster = cluster;
        this.database = database;
        jdbi = database.jdbi();
        intake = new Intake(jdbi, new Tasks(JobCatalog.TYPES, jdbi, settings.environment()));
    }

    /** Connects, starting the embedded database if no other is configured, and brings the schema up to date. */
    public static Barcast open(Settings settings) {
        return open(settings, () -> connect(settings));
    }

    static Barcast open(Settings settings, Supplier<Database> connection) {
        settings.checkForWorkers();
        Optional<ClusterSettings> cluster = settings.cluster();
        Database database = connection.get();
        try {
            Migrations.apply(database);
            new StoredHealth(database.jdbi()).catchUp();
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
        return new Barcast(settings, cluster, database);
    }

    /** Connects, and leaves the schema as it is. */
    public static Database connect(Settings settings) {
        return settings.database().map(Database::external).orElseGet(() -> Database.embedded(settings.home()));
    }

    public StoredJobs jobs() {
        return new StoredJobs(jdbi, intake, this::check);
    }

    public Schedules schedules() {
        return new Schedules(jdbi, Schedules.databaseClock(jdbi), JobCatalog.TYPES, this::check);
    }

    public StoredMarket market() {
        return new StoredMarket(jdbi);
    }

    public StoredModels models() {
        return new StoredModels(jdbi);
    }

    public StoredForecasts forecasts() {
        return new StoredForecasts(jdbi);
    }

    public StoredStrategies strategies() {
        return new StoredStrategies(jdbi);
    }

    public StoredBacktests backtests() {
        return new StoredBacktests(jdbi);
    }

    public ViewData viewData() {
        return new ViewData(market(), models(), forecasts(), backtests());
    }

    public ExportService exports() {
        return new JobExports(jobs(), viewData());
    }

    /** Works one job, and those that it waits for, in child processes, whenever {@code fallsToUs} says so. */
    public Dispatcher dispatcherFor(long job, BooleanSupplier fallsToUs) {
        Claims claims = localClaims();
        return dispatcher(new ProcessLauncher(
                jdbi,
                settings.workerProgram(),
                1,
                () -> fallsToUs.getAsBoolean() ? claims.toward(job) : Optional.empty()));
    }

    /** Works the whole queue in the background; empty for a server that is set to work nothing. */
    public Optional<DispatchLoop> startDispatching() {
        int workers = settings.workers();
        if (workers == 0) {
            return Optional.empty();
        }
        Claims claims = localClaims();
        Launcher launcher = cluster.isPresent()
                ? new KubernetesLauncher(jdbi, cluster.get(), workers, settings.limits())
                : new ProcessLauncher(jdbi, settings.workerProgram(), workers, () -> claims.next(Integer.MAX_VALUE));
        return Optional.of(new DispatchLoop(
                dispatcher(launcher), new Dispatchers(jdbi), Duration.ofMillis(cluster.isPresent() ? 1000 : 100)));
    }

    public Database database() {
        return database;
    }

    @Override
    public void close() {
        database.close();
    }

    /** Without a cluster, a profile means nothing, so that one spec serves on a laptop too. */
    private void check(JobRequest request) {
        cluster.ifPresent(known -> known.requireProfile(request.options().profile()));
    }

    private Claims localClaims() {
        return new Claims(jdbi, LauncherKind.LOCAL, ProcessLauncher.START_DEADLINE, settings.limits());
    }

    private Dispatcher dispatcher(Launcher launcher) {
        return new Dispatcher(new Deadlines(jdbi, Deadlines.USUAL_SETTLING), intake, launcher);
    }
}
