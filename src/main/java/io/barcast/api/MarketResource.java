package io.barcast.api;

import io.barcast.app.Barcast;
import io.barcast.bars.CoverageReport;
import io.barcast.bars.MarketService;
import io.barcast.market.CorporateAction;
import io.barcast.market.Interval;
import io.barcast.market.Universe;
import io.barcast.support.StrictReader;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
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
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Universes, coverage, and splits and dividends. */
@Path("/")
@Tag(name = "stored")
public class MarketResource {
    /** A universe's new contents. */
    public record Members(List<String> symbols) {}

    private final MarketService market;

    MarketResource(Barcast barcast) {
        this.market = barcast.market();
    }

    @GET
    @Path("universes")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(operationId = "listUniverses", summary = "The named lists of symbols")
    @APIResponse(responseCode = "200", description = "The built-in one, then the others by name")
    public List<Universe> universes() {
        return market.universes();
    }

    @GET
    @Path("universes/{name}")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(operationId = "getUniverse", summary = "One named list of symbols")
    @APIResponse(responseCode = "200", description = "The universe")
    public Universe universe(@RestPath String name) {
        return market.universe(name);
    }

    @PUT
    @Path("universes/{name}")
    @Consumes(MediaType.WILDCARD)
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "putUniverse",
            summary = "Add or replace a named list of symbols",
            description = "Jobs that were submitted earlier keep the symbols that they resolved.")
    @APIResponse(responseCode = "409", description = "The universe is built in.")
    @RequestBody(
            required = true,
            content =
                    @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = Members.class)))
    @APIResponse(responseCode = "200", description = "The universe")
    public Universe put(@RestPath String name, InputStream body) throws IOException {
        Members members = StrictReader.bind(StrictReader.parse(body, "the universe"), Members.class);
        return market.putUniverse(new Universe(name, members.symbols()));
    }

    @DELETE
    @Path("universes/{name}")
    @Operation(operationId = "deleteUniverse", summary = "Remove a named list of symbols")
    @APIResponse(responseCode = "409", description = "The universe is built in.")
    @APIResponse(responseCode = "204", description = "It is gone")
    public void delete(@RestPath String name) {
        market.deleteUniverse(name);
    }

    @GET
    @Path("coverage")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "getCoverage",
            summary = "Each symbol's range, gaps and moves of over 50%",
            description = "It reads every bar that it covers, so narrow it on a large database.")
    @APIResponse(responseCode = "200", description = "By symbol")
    public CoverageReport.Result coverage(
            @RestQuery @Parameter(description = "May be repeated. Default: all") List<String> symbol,
            @RestQuery @Nullable String universe,
            @RestQuery("interval") @Nullable Interval interval) {
        return market.coverage(symbol, universe, interval);
    }

    @GET
    @Path("actions/{symbol}")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(operationId = "getActions", summary = "One symbol's splits and dividends")
    @APIResponse(responseCode = "200", description = "Oldest first")
    public List<CorporateAction> actions(@RestPath String symbol) {
        return market.actions(symbol);
    }
}
