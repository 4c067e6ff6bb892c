package io.barcast.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.market.Interval;
import io.barcast.testing.Installation;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A client that openapi-generator makes from the served document, compiled and run as it comes. */
class GeneratedClientIT {
    private static final String PROGRAM = """
            import org.openapitools.client.*;
            import org.openapitools.client.api.*;
            import org.openapitools.client.model.*;

            public class Program {
                public static void main(String[] args) throws Exception {
                    var client = new ApiClient().setRequestInterceptor(request -> request.header("Authorization", "Bearer secret"));
                    client.updateBaseUri(args[0]);
                    var jobs = new JobsApi(client);
                    var small = new Overrides().context(20).patch(5).width(12).layers(1).maxSteps(3);
                    var spec = new TrainSpec().kind(TrainSpec.KindEnum.TRAIN).preset(Preset.HELIOS).priority(3).overrides(small);
                    Job job = finish(jobs, jobs.submitJob(new JobSpec(spec), "first"));
                    System.out.println(job.getState() + " " + job.getResult());

                    String model = ((TrainJob) job).getResult().getModel();
                    var backtest = new BacktestSpec().kind(BacktestSpec.KindEnum.BACKTEST).model(model);
                    BacktestResult result = ((BacktestJob) finish(jobs, jobs.submitJob(new JobSpec(backtest), null))).getResult();
                    Verdict verdict = result.getSweep().get(0).getVerdict();
                    System.out.println("The verdict on " + result.getModel() + " is " + verdict.name());
                }

                static Job finish(JobsApi jobs, Job job) throws Exception {
                    return job.getFinishedAt() == null ? finish(jobs, jobs.getJob(job.getId(), 30)) : job;
                }
            }
            """;

    @Test
    void itTrainsAndBacktestsAndReadsTheVerdictThroughTypedGetters(@TempDir Path folder) throws IOException {
        try (var app = new TestApp();
                var barcast = new Installation(folder)) {
            app.ingest(Samples.market(Interval.FIVE_MINUTES, 0).bars("A"));
            barcast.environment.putAll(app.settings);
            String url = barcast.serve(Map.of("BARCAST_TOKEN", "secret")).url();
            Path sources = folder.resolve("client/src/main/java");
            String classPath = folder.resolve("classes") + File.pathSeparator + System.getProperty("java.class.path");

            run(
                    "java",
                    "-jar",
                    "target/tools/openapi-generator-cli.jar",
                    "generate",
                    "-g",
                    "java",
                    "-i",
                    url + "/q/openapi",
                    "-o",
                    folder.resolve("client").toString(),
                    "-p",
                    "library=native,useJakartaEe=true,openApiNullable=false");
            run(
                    "javac",
                    "-proc:none",
                    "-cp",
                    classPath,
                    "-sourcepath",
                    sources.toString(),
                    "-d",
                    folder.resolve("classes").toString(),
                    Files.writeString(folder.resolve("Program.java"), PROGRAM).toString());

            assertThat(run("java", "-cp", classPath, "Program", url))
                    .contains("succeeded", "model: helios@1", "The verdict on helios@1 is PERIOD_TOO_SHORT");
        }
    }

    private static String run(String tool, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", tool).toString()));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output;
    }
}
