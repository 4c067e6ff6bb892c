package io.barcast.api;

import static java.util.Objects.requireNonNullElse;

import io.barcast.app.Barcast;
import io.barcast.strategy.ForecastService;
import io.barcast.strategy.LiveRecord;
import io.barcast.strategy.NightlyForecast;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.LocalDate;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Nightly forecasts, and how they have turned out. */
@Path("forecasts")
@Tag(name = "forecasts")
@Produces(MediaType.APPLICATION_JSON)
public class ForecastResource {
    private final ForecastService forecasts;

    ForecastResource(Barcast barcast) {
        this.forecasts = barcast.forecasts();
    }

    @GET
    @Operation(operationId = "listLiveRecords", summary = "The live record of each model that has one")
    @APIResponse(responseCode = "200", description = "By name")
    public List<LiveRecord> records() {
        return forecasts.liveRecords();
    }

    @GET
    @Path("{model}")
    @Operation(
            operationId = "listForecasts",
            summary = "A model's nightly forecasts, with their signals, outcomes and paper trades")
    @APIResponse(responseCode = "200", description = "Newest first, and then by symbol")
    public List<NightlyForecast> list(
            @RestPath @Parameter(description = "A name") String model,
            @RestQuery @Nullable String symbol,
            @RestQuery("from") @Nullable LocalDate from,
            @RestQuery("to") @Nullable LocalDate to,
            @RestQuery("limit") @Parameter(description = "Default: 500") @Nullable Integer limit) {
        return forecasts.forecasts(model, symbol, from, to, requireNonNullElse(limit, ForecastService.USUALLY_LISTED));
    }

    @GET
    @Path("{model}/csv")
    @Produces(MediaType.WILDCARD)
    @Operation(operationId = "getLiveRecordCsv", summary = "A model's whole live record, with a row for each quantile")
    @APIResponse(
            responseCode = "200",
            description = "CSV",
            content = @Content(mediaType = "text/csv", schema = @Schema(implementation = String.class)))
    public Response csv(
            @RestPath @Parameter(description = "A name") String model,
            @RestQuery @Nullable String symbol,
            @RestQuery("from") @Nullable LocalDate from,
            @RestQuery("to") @Nullable LocalDate to) {
        return Downloads.respond(forecasts.recordCsv(model, symbol, from, to));
    }

    @GET
    @Path("{model}/record")
    @Operation(operationId = "getLiveRecord", summary = "A model's live scores, drift and paper trading")
    @APIResponse(responseCode = "200", description = "The record")
    public LiveRecord record(@RestPath @Parameter(description = "A name") String model) {
        return forecasts.liveRecord(model);
    }
}
