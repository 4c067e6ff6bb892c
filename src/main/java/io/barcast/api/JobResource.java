package io.barcast.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.barcast.app.Barcast;
import io.barcast.app.JobCatalog;
import io.barcast.queue.Job;
import io.barcast.queue.JobKind;
import io.barcast.queue.JobPage;
import io.barcast.queue.JobQuery;
import io.barcast.queue.JobReader;
import io.barcast.queue.JobService;
import io.barcast.queue.JobState;
import io.barcast.queue.LogLine;
import io.barcast.queue.Submission;
import io.barcast.report.Export;
import io.barcast.report.ExportService;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Source;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.sse.OutboundSseEvent;
import jakarta.ws.rs.sse.Sse;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.headers.Header;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.ExampleObject;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

/** Submitting, polling and cancelling jobs. */
@Path("jobs")
@Tag(name = "jobs")
public class JobResource {
    private final JobService jobs;
    private final ExportService exports;
    private final JobReader reader;

    JobResource(Barcast barcast) {
        jobs = barcast.jobs();
        exports = barcast.exports();
        reader = barcast.jobs().newReader();
    }

    @POST
    @Consumes(MediaType.WILDCARD)
    @Operation(
            operationId = "submitJob",
            summary = "Check a spec, in JSON or YAML, and queue it",
            description =
                    "A spec that the stored bars and models cannot serve is refused at once, unless it waits for other jobs.")
    @APIResponse(responseCode = "409", description = "The Idempotency-Key belongs to a job with other content.")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(ref = "JobSpec"),
                            examples = {
                                @ExampleObject(
                                        name = "train",
                                        value =
                                                "{\"kind\": \"train\", \"preset\": \"helios\", \"overrides\": {\"maxSteps\": 600}}"),
                                @ExampleObject(
                                        name = "forecast",
                                        value = "{\"kind\": \"forecast\", \"model\": \"helios\"}"),
                                @ExampleObject(
                                        name = "backtest",
                                        value = "{\"kind\": \"backtest\", \"model\": \"helios\"}"),
                                @ExampleObject(
                                        name = "sweep",
                                        value =
                                                "{\"kind\": \"sweep\", \"base\": {\"kind\": \"train\", \"preset\": \"helios\"}, \"grid\": {\"layers\": [2, 4]}}")
                            }))
    @APIResponse(
            responseCode = "202",
            description = "The queued job",
            headers =
                    @Header(
                            name = "Location",
                            description = "Where to poll it",
                            schema = @Schema(type = SchemaType.STRING)),
            content = @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = Job.class)))
    public Response submit(
            @RestHeader("Idempotency-Key")
                    @Parameter(
                            description =
                                    "With the same key and content, the same job is returned; with other content, 409")
                    @Nullable
                    String key,
            InputStream spec)
            throws IOException {
        return accepted(jobs.submit(new Submission(JobCatalog.TYPES.read(spec), List.of(), key)));
    }

    @POST
    @Path("upload")
    @Consumes(MediaType.MULTIPART_FORM_DATA)
    @Operation(
            operationId = "uploadJob",
            summary = "Queue a job with files: bars for an ingest, or signals for a backtest",
            description = "The files are stored with the job, so any worker can read them. All load, or none.")
    @APIResponse(responseCode = "409", description = "The Idempotency-Key belongs to a job with other content.")
    @APIResponse(
            responseCode = "202",
            description = "The queued job",
            content = @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = Job.class)))
    public Response upload(
            @RestHeader("Idempotency-Key")
                    @Parameter(
                            description =
                                    "With the same key and content, the same job is returned; with other content, 409")
                    @Nullable
                    String key,
            @RestForm @Schema(description = "The spec as JSON or YAML text. Default: an ingest.") @Nullable String spec,
            @RestForm List<FileUpload> files)
            throws IOException {
        byte[] text = (spec == null || spec.isBlank() ? "kind: ingest" : spec).getBytes(UTF_8);
        return accepted(jobs.submit(new Submission(
                JobCatalog.TYPES.read(new ByteArrayInputStream(text)),
                files.stream()
                        .map(file -> Source.of(requireNonNullElse(file.fileName(), "upload"), file.uploadedFile()))
                        .toList(),
                key)));
    }

    @GET
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(operationId = "listJobs", summary = "List jobs, newest first, without their results")
    @APIResponse(responseCode = "200", description = "One page")
    public JobPage list(
            @RestQuery("state") @Nullable JobState state,
            @RestQuery("kind") @Nullable JobKind kind,
            @RestQuery @Nullable String schedule,
            @RestQuery("parent") @Parameter(description = "Only this job's children") @Nullable Long parent,
            @RestQuery("before") @Parameter(description = "Only jobs with a lower id") @Nullable Long before,
            @RestQuery("limit") @Parameter(description = "From 1 to 1000; default 50") @Nullable Integer limit) {

        return jobs.list(
                new JobQuery(state, kind, schedule, parent, before, requireNonNullElse(limit, JobQuery.USUAL_LIMIT)));
    }

    @GET
    @Path("{id}")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(operationId = "getJob", summary = "A job's state, progress and result")
    @APIResponse(responseCode = "200", description = "The job")
    public Uni<Job> get(
            @RestPath long id,
            @RestQuery("wait")
                    @Parameter(description = "Answer when the job has ended, or after this many seconds, at most 300")
                    @Nullable
                    Integer wait) {
        long seconds = requireNonNullElse(wait, 0);
        InvalidInputException.requireBetween("wait", seconds, 0, 300);
        return new JobWatch(jobs, reader, id).end(Duration.ofSeconds(seconds));
    }

    @GET
    @Path("{id}/events")
    @Blocking
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Operation(
            operationId = "watchJob",
            summary = "Server-sent events until the job ends: 'job' with the whole job, and 'log' with a line",
            description =
                    "A client that reconnects with Last-Event-ID gets only the lines that it missed. Any replica can serve it.")
    @APIResponse(
            responseCode = "200",
            description = "The stream",
            content = @Content(mediaType = MediaType.SERVER_SENT_EVENTS, schema = @Schema(type = SchemaType.STRING)))
    public Multi<OutboundSseEvent> events(
            @RestPath long id,
            @RestHeader("Last-Event-ID") @Parameter(description = "The last log line already seen") @Nullable
                    String after,
            @Context Sse sse) {
        jobs.get(id); // Once the stream has begun, it is too late for a 404.
        return new JobWatch(jobs, reader, id)
                .events(sse, requireNonNullElse(Parameters.parse("Last-Event-ID", after, Long.class), 0L));
    }

    @POST
    @Path("{id}/cancel")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "cancelJob",
            summary = "Cancel a job that has not ended",
            description = "It takes effect at once: a worker that is still running can publish nothing.")
    @APIResponse(responseCode = "409", description = "The job has succeeded or failed.")
    @APIResponse(responseCode = "200", description = "The cancelled job")
    public Job cancel(@RestPath long id) {
        return jobs.cancel(id);
    }

    @POST
    @Path("{id}/retry")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "retryJob",
            summary = "Queue a failed or cancelled job again",
            description =
                    "It keeps its id. Jobs that failed for want of it are queued too, and children that succeeded are not repeated.")
    @APIResponse(
            responseCode = "409",
            description =
                    "The job has neither failed nor been cancelled, is a part of another, needs one that did not succeed, or has lost its files.")
    @APIResponse(responseCode = "200", description = "The queued job")
    public Job retry(@RestPath long id) {
        return jobs.retry(id);
    }

    @GET
    @Path("{id}/logs")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(operationId = "getJobLog", summary = "Up to 1,000 lines of a job's log")
    @APIResponse(responseCode = "200", description = "The lines, oldest first")
    public List<LogLine> logs(
            @RestPath long id,
            @RestQuery("after") @Parameter(description = "The id of the last line already seen") @Nullable Long after) {
        return jobs.logs(id, requireNonNullElse(after, 0L));
    }

    @GET
    @Path("{id}/export/{what}")
    @Operation(
            operationId = "exportJob",
            summary = "A job's forecasts or trades (CSV), weights (safetensors) or report (HTML)",
            description = "A job that has no such thing, as an ingest has no weights, gives 404.")
    @APIResponse(responseCode = "409", description = "The job has not succeeded.")
    @APIResponse(
            responseCode = "200",
            description = "The file",
            content =
                    @Content(
                            mediaType = MediaType.WILDCARD,
                            schema = @Schema(type = SchemaType.STRING, format = "binary")))
    public Response export(@RestPath long id, @RestPath("what") Export what) {
        return Downloads.respond(exports.export(id, what));
    }

    private static Response accepted(Job job) {
        return Response.accepted(job)
                .type(MediaType.APPLICATION_JSON)
                .header("Location", "/api/v1/jobs/" + job.id())
                .build();
    }
}
