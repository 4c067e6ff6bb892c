package io.barcast.api;

import io.barcast.app.Barcast;
import io.barcast.bars.Load;
import io.barcast.bars.MarketService;
import io.barcast.bars.StoredSeries;
import io.barcast.forecast.Preset;
import io.barcast.market.Interval;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.LocalDate;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The stored bars. */
@Path("/")
@Tag(name = "stored")
public class BarResource {
    private final MarketService market;

    BarResource(Barcast barcast) {
        this.market = barcast.market();
    }

    @GET
    @Path("bars")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(operationId = "listBars", summary = "Each stored symbol and interval, with its dates and number of bars")
    @APIResponse(responseCode = "200", description = "By symbol")
    public List<StoredSeries> series() {
        return market.series();
    }

    @GET
    @Path("bars/{symbol}")
    @Operation(
            operationId = "getBars",
            summary = "One symbol's bars",
            description = "Without loaded bars at the interval, they are resampled from shorter ones.")
    @APIResponse(
            responseCode = "200",
            description = "timestamp,symbol,open,high,low,close,volume",
            content = @Content(mediaType = "text/csv", schema = @Schema(type = SchemaType.STRING)))
    public Response bars(
            @RestPath String symbol,
            @RestQuery("interval") @Parameter(description = "Needed if several are stored") @Nullable Interval interval,
            @RestQuery("from") @Nullable LocalDate from,
            @RestQuery("to") @Nullable LocalDate to,
            @RestQuery("adjusted")
                    @Parameter(description = "Whether prices allow for splits and dividends. Default: as loaded")
                    @Nullable
                    Boolean adjusted) {

        return Downloads.respond(market.bars(symbol, interval, from, to, Boolean.TRUE.equals(adjusted)));
    }

    @DELETE
    @Path("bars/{symbol}")
    @Operation(
            operationId = "deleteBars",
            summary = "Remove one symbol's loaded bars at one interval",
            description =
                    "With a symbol's last bars go its splits and dividends. The deletion is a load, and can be undone.")
    @APIResponse(responseCode = "204", description = "They are gone")
    @APIResponse(
            responseCode = "200",
            description = "They are gone, and this is the journal's entry",
            content = @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = Load.class)))
    public Response delete(
            @RestPath String symbol,
            @RestQuery("interval") @Parameter(description = "Needed if several are stored") @Nullable Interval interval,
            @HeaderParam("Prefer")
                    @Parameter(description = "return=representation asks for the journal's entry")
                    @Nullable
                    String prefer) {
        Load load = market.deleteBars(symbol, interval);
        return "return=representation".equals(prefer)
                ? Response.ok(load, MediaType.APPLICATION_JSON).build()
                : Response.noContent().build();
    }

    @GET
    @Path("features/{symbol}")
    @Operation(
            operationId = "getFeatures",
            summary = "One symbol's unscaled input channels",
            description = "A row for each bar of regular hours that follows the indicators' warm-up.")
    @APIResponse(
            responseCode = "200",
            description = "The timestamp, and a column for each channel",
            content = @Content(mediaType = "text/csv", schema = @Schema(type = SchemaType.STRING)))
    public Response features(
            @RestPath String symbol, @RestQuery("preset") @Parameter(required = true) @Nullable Preset preset) {

        return Downloads.respond(market.features(symbol, Parameters.required("preset", preset)));
    }
}
