package io.barcast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.barcast.app.Barcast;
import io.barcast.app.JobCatalog;
import io.barcast.app.Settings;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.queue.Claims;
import io.barcast.queue.Job;
import io.barcast.queue.LauncherKind;
import io.barcast.queue.Lease;
import io.barcast.queue.Leases;
import io.barcast.queue.Submission;
import io.barcast.queue.worker.Worker;
import io.barcast.report.Export;
import io.barcast.support.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;

/**
 * Does a little of everything in one process, on the home that it is given. The launcher runs this once and archives the
 * classes that it loads, so that commands and workers need not read them from jars.
 */
public final class ClassArchiveWarmUp {
    private ClassArchiveWarmUp() {}

    public static void main(String[] unused) throws IOException {
        var settings = new Settings(System.getenv());
        try (Barcast barcast = Barcast.open(settings)) {
            Bars bars = new GeneratedMarket(
                            1,
                            ExchangeCalendar.NYSE.clock(Interval.DAY),
                            new DateRange(LocalDate.of(2024, 1, 1), LocalDate.of(2024, 12, 31)),
                            0)
                    .bars("A");
            work(barcast, settings, "kind: ingest", DemoMarket.file(bars));
            Job backtest = work(
                    barcast,
                    settings,
                    "{\"kind\": \"backtest\", \"interval\": \"1d\"}",
                    Source.of("signals.csv", "timestamp,symbol,move\n2024-03-01,A,0.01\n".getBytes(UTF_8)));
            for (Export what : List.of(Export.TRADES, Export.REPORT)) {
                Output.print(barcast.exports().export(backtest.id(), what).body());
            }
        }
        Stream.of("--help", "job 2 --wait", "jobs --json", "bars A", "models", "schedules")
                .forEach(line -> Main.execute(line.split(" ", -1)));
        System.exit(ExitCode.SUCCESS);
    }

    private static Job work(Barcast barcast, Settings settings, String spec, Source file) throws IOException {
        Job job = barcast.jobs()
                .submit(new Submission(
                        JobCatalog.TYPES.read(new ByteArrayInputStream(spec.getBytes(UTF_8))), List.of(file), null));
        Jdbi jdbi = barcast.database().jdbi();
        Lease lease = new Claims(jdbi, LauncherKind.LOCAL, Leases.USUAL_TERM, Map.of())
                .toward(job.id())
                .orElseThrow();
        new Worker(lease, jdbi, settings.worker(line -> {})).work(() -> {});
        return job;
    }
}
