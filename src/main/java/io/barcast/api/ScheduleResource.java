package io.barcast.api;

import io.barcast.app.Barcast;
import io.barcast.market.DateRange;
import io.barcast.queue.schedule.Schedule;
import io.barcast.queue.schedule.ScheduleService;
import io.barcast.queue.schedule.ScheduleSpec;
import io.barcast.support.InvalidInputException;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDate;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Managing schedules. */
@Path("schedules")
@Tag(name = "schedules")
@Produces(MediaType.APPLICATION_JSON)
public class ScheduleResource {
    private final ScheduleService schedules;

    ScheduleResource(Barcast barcast) {
        this.schedules = barcast.schedules();
    }

    @GET
    @Operation(operationId = "listSchedules", summary = "Every schedule, with its last and next slot")
    @APIResponse(responseCode = "200", description = "By name")
    public List<Schedule> list() {
        return schedules.list();
    }

    @GET
    @Path("{name}")
    @Operation(operationId = "getSchedule", summary = "One schedule")
    @APIResponse(responseCode = "200", description = "The schedule")
    public Schedule get(@RestPath String name) {
        return schedules.get(name);
    }

    @PUT
    @Path("{name}")
    @Consumes(MediaType.WILDCARD)
    @Operation(
            operationId = "putSchedule",
            summary = "Add or replace a schedule, in JSON or YAML",
            description =
                    "Its name must be the one in the path. A slot that is still owed is kept, unless its times change.")
    @APIResponse(responseCode = "409", description = "The schedule comes from the operator's file.")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = ScheduleSpec.class)))
    @APIResponse(responseCode = "200", description = "The schedule")
    public Schedule put(@RestPath String name, InputStream body) throws IOException {
        ScheduleSpec spec = ScheduleSpec.read(body);
        InvalidInputException.require(spec.name().equals(name), "name", "must be the one in the path");
        return schedules.put(spec);
    }

    @DELETE
    @Path("{name}")
    @Operation(operationId = "deleteSchedule", summary = "Delete a schedule; its jobs run on")
    @APIResponse(responseCode = "409", description = "The schedule comes from the operator's file.")
    @APIResponse(responseCode = "204", description = "Deleted")
    public void delete(@RestPath String name) {
        schedules.delete(name);
    }

    @POST
    @Path("{name}/pause")
    @Operation(operationId = "pauseSchedule", summary = "Stop firing; slots that pass meanwhile are not made up for")
    @APIResponse(responseCode = "200", description = "The schedule")
    public Schedule pause(@RestPath String name) {
        return schedules.setPaused(name, true);
    }

    @POST
    @Path("{name}/resume")
    @Operation(operationId = "resumeSchedule", summary = "Fire again, from the next slot on")
    @APIResponse(responseCode = "200", description = "The schedule")
    public Schedule resume(@RestPath String name) {
        return schedules.setPaused(name, false);
    }

    @POST
    @Path("{name}/run")
    @Operation(operationId = "runSchedule", summary = "Start the schedule's jobs now")
    @APIResponse(responseCode = "200", description = "The new slot")
    public Schedule.Run run(@RestPath String name) {
        return schedules.runNow(name);
    }

    @POST
    @Path("{name}/backfill")
    @Operation(
            operationId = "backfillSchedule",
            summary = "Start the jobs of past slots that have not succeeded",
            description = "It may span up to 1,000 slots.")
    @APIResponse(responseCode = "200", description = "The slots that were started")
    public List<Schedule.Run> backfill(
            @RestPath String name,
            @RestQuery("from") @Parameter(required = true) @Nullable LocalDate from,
            @RestQuery("to") @Parameter(required = true) @Nullable LocalDate to) {
        return schedules.backfill(
                name, new DateRange(Parameters.required("from", from), Parameters.required("to", to)));
    }
}
