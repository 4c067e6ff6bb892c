package io.barcast.api;

import io.barcast.app.Barcast;
import io.barcast.bars.CalendarService;
import io.barcast.market.CalendarSpec;
import io.barcast.support.InvalidInputException;
import io.barcast.support.StrictReader;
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
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

/** The calendars that symbols trade on. */
@Path("calendars")
@Tag(name = "stored")
public class CalendarResource {
    private static final String IN_USE =
            "A calendar is built in, or has symbols and would get another zone, other hours or other weekdays.";

    private final CalendarService calendars;

    CalendarResource(Barcast barcast) {
        this.calendars = barcast.market().calendars();
    }

    @GET
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(operationId = "listCalendars", summary = "The calendars that symbols can trade on")
    @APIResponse(responseCode = "200", description = "The built-in ones, then the others by name")
    public List<CalendarSpec> list() {
        return calendars.list();
    }

    @POST
    @Consumes(MediaType.WILDCARD)
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(operationId = "applyCalendars", summary = "Add or replace several calendars, all or none")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = CalendarSpec.File.class)))
    @APIResponse(responseCode = "200", description = "Those calendars")
    @APIResponse(responseCode = "409", description = IN_USE)
    public List<CalendarSpec> apply(InputStream body) throws IOException {
        return calendars.apply(CalendarSpec.readAll(body));
    }

    @GET
    @Path("{name}")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(operationId = "getCalendar", summary = "One calendar")
    @APIResponse(responseCode = "200", description = "The calendar")
    public CalendarSpec get(@RestPath String name) {
        return calendars.get(name);
    }

    @PUT
    @Path("{name}")
    @Consumes(MediaType.WILDCARD)
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(operationId = "putCalendar", summary = "Add or replace a calendar")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = CalendarSpec.class)))
    @APIResponse(responseCode = "200", description = "The calendar")
    @APIResponse(responseCode = "409", description = IN_USE)
    public CalendarSpec put(@RestPath String name, InputStream body) throws IOException {
        CalendarSpec spec = StrictReader.bind(StrictReader.parse(body, "the calendar"), CalendarSpec.class);
        InvalidInputException.require(spec.name().equals(name), "name", "must be the one in the path");
        return calendars.apply(List.of(spec)).get(0);
    }

    @DELETE
    @Path("{name}")
    @Operation(operationId = "deleteCalendar", summary = "Remove a calendar")
    @APIResponse(responseCode = "204", description = "It is gone")
    @APIResponse(responseCode = "409", description = "The calendar is built in, or a symbol is on it.")
    public void delete(@RestPath String name) {
        calendars.delete(name);
    }
}
