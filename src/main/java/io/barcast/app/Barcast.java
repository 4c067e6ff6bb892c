package io.barcast.app;

import io.barcast.db.Database;
import io.barcast.db.Migrations;
import io.barcast.job.Dispatchers;
import io.barcast.job.Job;
import io.barcast.job.JobLogs;
import io.barcast.job.JobPage;
import io.barcast.job.JobQuery;
import io.barcast.job.JobSpec;
import io.barcast.job.JobStore;
import io.barcast.job.Leases;
import io.barcast.job.LogLine;
import io.barcast.launch.DispatchLoop;
import io.barcast.launch.Dispatcher;
import io.barcast.launch.Launcher;
import io.barcast.launch.ProcessLauncher;
import io.barcast.report.Download;
import io.barcast.report.Export;
import io.barcast.report.JobExports;
import io.barcast.store.Stores;
import io.barcast.support.Source;
import io.barcast.task.Tasks;
import java.util.List;

/** The application on one database. */
public final class Barcast implements JobService, AutoCloseable {
    private final Settings settings;
    private final Database database;
    private final Stores stores;
    private final JobStore jobs;
    private final JobLogs logs;
    private final Leases leases;

    private Barcast(Settings settings, Database database) {
        this.settings = settings;
        this.database = database;
        stores = Stores.on(database.jdbi());
        jobs = new JobStore(database.jdbi());
        logs = new JobLogs(database.jdbi());
        leases = new Leases(database.jdbi(), Leases.USUAL_TERM);
    }

    /** Connects, starting the embedded database if no other is configured, and brings the schema up to date. */
    public static Barcast open(Settings settings) {
        var unused = settings.compute();
        Database database = connect(settings);
        try {
            Migrations.apply(database);
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
        return new Barcast(settings, database);
    }

    /** Connects, and leaves the schema as it is. */
    public static Database connect(Settings settings) {
        return settings.database().map(Database::external).orElseGet(() -> Database.embedded(settings.home()));
    }

    @Override
    public Job submit(JobSpec spec, List<Source> files) {
        return jobs.add(spec, new Tasks(stores).resolve(spec, files), files, /* reserved= */ false);
    }

    /** Like {@link #submit}, for a job that the caller will work through {@link #dispatcherFor}. */
    public Job reserve(JobSpec spec, List<Source> files) {
        return jobs.add(spec, new Tasks(stores).resolve(spec, files), files, /* reserved= */ true);
    }

    @Override
    public Job get(long id) {
        return jobs.get(id);
    }

    @Override
    public JobPage list(JobQuery query) {
        return jobs.list(query);
    }

    @Override
    public Job cancel(long id) {
        return jobs.cancel(id);
    }

    @Override
    public List<LogLine> logs(long id, long after) {
        List<LogLine> lines = logs.read(id, after);
        if (lines.isEmpty()) {
            get(id); // Tells an unknown job from a quiet one.
        }
        return lines;
    }

    @Override
    public Download export(long id, Export what) {
        return new JobExports(stores).of(get(id), what);
    }

    public Dispatcher dispatcherFor(long job) {
        return Dispatcher.ofJob(leases, launcher(), job);
    }

    public DispatchLoop startDispatching(int workers) {
        return new DispatchLoop(Dispatcher.ofQueue(leases, launcher(), workers), new Dispatchers(database.jdbi()));
    }

    public boolean isServerDispatching() {
        return new Dispatchers(database.jdbi()).anyAlive();
    }

    public Stores stores() {
        return stores;
    }

    public Database database() {
        return database;
    }

    @Override
    public void close() {
        database.close();
    }

    private Launcher launcher() {
        return new ProcessLauncher(settings.workerCommand(), settings.workerEnvironment(), logs);
    }
}
