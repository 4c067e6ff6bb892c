package io.barcast.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.app.Barcast;
import io.barcast.app.JobCatalog;
import io.barcast.app.Settings;
import io.barcast.forecast.Preset;
import io.barcast.ingest.IngestResult;
import io.barcast.market.Bars;
import io.barcast.queue.Claims;
import io.barcast.queue.Intake;
import io.barcast.queue.Job;
import io.barcast.queue.JobState;
import io.barcast.queue.LauncherKind;
import io.barcast.queue.Lease;
import io.barcast.queue.Leases;
import io.barcast.queue.Submission;
import io.barcast.queue.Tasks;
import io.barcast.queue.worker.Worker;
import io.barcast.report.Export;
import io.barcast.strategy.Strategy;
import io.barcast.strategy.StrategySpec;
import io.barcast.support.Environment;
import io.barcast.support.Source;
import io.barcast.tensor.Compute;
import io.barcast.tensor.Torch;
import io.barcast.training.TrainResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jdbi.v3.core.Jdbi;

/** The application on a new database, with jobs worked inside the test's own JVM. */
public final class TestApp implements AutoCloseable {
    /** What its workers and its intake see. */
    public final Map<String, String> environment = new HashMap<>(Installation.NO_VENDOR);

    /** What its workers compute on. */
    public Supplier<Compute> compute = () -> Torch.choose(null, null, 2);

    public final Map<String, String> settings;
    public final Barcast barcast;
    public final Jdbi jdbi;
    public final TestStores stores;
    public final Leases leases;
    public final Intake intake;
    public final Claims claims;

    public TestApp() {
        this(TestDatabases.create());
    }

    public TestApp(Map<String, String> settings) {
        this.settings = settings;
        barcast = Barcast.open(new Settings(settings));
        jdbi = barcast.database().jdbi();
        stores = TestStores.on(jdbi);
        leases = new Leases(jdbi, Leases.USUAL_TERM);
        intake = new Intake(jdbi, new Tasks(JobCatalog.TYPES, jdbi, new Environment(environment)));
        claims = new Claims(jdbi, LauncherKind.LOCAL, Leases.USUAL_TERM, Map.of());
    }

    public Job submit(String spec, Source... files) {
        return barcast.jobs().submit(new Submission(Samples.spec(spec), List.of(files), null));
    }

    /** Submits an ingest of the sources that {@link #environment} names, and works it. */
    public Job readSources(String fields) {
        var submission = new Submission(Samples.spec("kind: ingest\n" + fields), List.of(), null);
        return finish(intake.submit(submission, /* reserved= */ false).id());
    }

    /** Works a job to its end, whatever that is. */
    public Job attempt(String spec, Source... files) {
        return finish(submit(spec, files).id());
    }

    /** Works a job, and those that it waits for, as far as they go without a retry. */
    public Job finish(long id) {
        while (true) {
            intake.prepare();
            Optional<Lease> lease = claims.toward(id);
            if (lease.isEmpty()) {
                return barcast.jobs().get(id);
            }
            worker(lease.get()).work(() -> {});
        }
    }

    public Worker worker(Lease lease) {
        return new Worker(
                lease,
                jdbi,
                new Worker.Setup(
                        "test",
                        compute,
                        Duration.ofMinutes(2),
                        unused -> {},
                        new Environment(environment),
                        JobCatalog.TYPES));
    }

    public Job run(String spec, Source... files) {
        Job job = attempt(spec, files);
        assertThat(job.state()).as("%s", barcast.jobs().logs(job.id(), 0)).isEqualTo(JobState.SUCCEEDED);
        return job;
    }

    /** Trains a tiny network. {@code fields} are further YAML lines, and {@code overrides} further JSON members. */
    public TrainResult train(String model, Preset preset, String fields, String overrides) {
        return run("kind: train\nmodel: " + model + "\npreset: " + preset.label() + "\noverrides: "
                        + Samples.tiny(overrides) + "\n" + fields)
                .resultAs(TrainResult.class);
    }

    public IngestResult ingest(Bars... bars) {
        return load("kind: ingest", bars);
    }

    /** Loads bars that contradict the stored ones. */
    public IngestResult replace(Bars... bars) {
        return load("kind: ingest\nreplace: true", bars);
    }

    private IngestResult load(String spec, Bars... bars) {
        return run(spec, Arrays.stream(bars).map(Samples::file).toArray(Source[]::new))
                .resultAs(IngestResult.class);
    }

    public List<Map<String, String>> export(Job job, Export what) {
        return Oracle.parse(Samples.text(barcast.exports().export(job.id(), what)));
    }

    public Strategy apply(String strategy) {
        try {
            return barcast.strategies()
                    .put(StrategySpec.read(Samples.text("strategy", strategy).open()), /* unchecked= */ false);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Generated bars lie in the past, so every forecast from them is late. */
    public void pretendForecastsWereInTime() {
        jdbi.useHandle(handle ->
                handle.execute("update nightly_forecast set late = false; update nightly_score set late = false"));
    }

    public long count(String table) {
        return jdbi.withHandle(handle ->
                handle.select("select count(*) from " + table).mapTo(Long.class).one());
    }

    @Override
    public void close() {
        barcast.close();
    }
}
