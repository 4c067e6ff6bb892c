package io.barcast.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.app.Barcast;
import io.barcast.app.Settings;
import io.barcast.job.Job;
import io.barcast.job.JobState;
import io.barcast.job.Leases;
import io.barcast.launch.Worker;
import io.barcast.market.Bars;
import io.barcast.report.Export;
import io.barcast.support.Source;
import io.barcast.task.IngestResult;
import io.barcast.tensor.Compute;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Jdbi;

/** The application on a new database, with jobs worked inside the test's own JVM. */
public final class TestApp implements AutoCloseable {
    public final Barcast barcast = Barcast.open(new Settings(TestDatabases.create()));
    public final Jdbi jdbi = barcast.database().jdbi();
    public final Leases leases = new Leases(jdbi, Leases.USUAL_TERM);

    public Job submit(String spec, Source... files) {
        return barcast.submit(Samples.spec(spec), List.of(files));
    }

    /** Works a job to its end, whatever that is. */
    public Job attempt(String spec, Source... files) {
        long id = submit(spec, files).id();
        new Worker(leases.claim(id).orElseThrow(), jdbi, () -> Compute.choose(null, null, 2)).work(() -> {});
        return barcast.get(id);
    }

    public Job run(String spec, Source... files) {
        Job job = attempt(spec, files);
        assertThat(job.state()).as("%s", barcast.logs(job.id(), 0)).isEqualTo(JobState.SUCCEEDED);
        return job;
    }

    public IngestResult ingest(Bars... bars) {
        return run("kind: ingest", Arrays.stream(bars).map(Samples::file).toArray(Source[]::new))
                .resultAs(IngestResult.class);
    }

    public List<Map<String, String>> export(Job job, Export what) {
        return Oracle.parse(Samples.text(barcast.export(job.id(), what)));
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
