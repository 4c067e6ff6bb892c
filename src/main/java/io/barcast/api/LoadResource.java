package io.barcast.api;

import static java.util.Objects.requireNonNullElse;

import io.barcast.app.Barcast;
import io.barcast.bars.Load;
import io.barcast.bars.Loads;
import io.barcast.bars.MarketService;
import io.barcast.bars.Undone;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The journal of loads. */
@Path("loads")
@Tag(name = "stored")
@Produces(MediaType.APPLICATION_JSON)
public class LoadResource {
    private final MarketService market;

    LoadResource(Barcast barcast) {
        this.market = barcast.market();
    }

    @GET
    @Operation(operationId = "listLoads", summary = "The ingests and deletions that the journal holds")
    @APIResponse(responseCode = "200", description = "Newest first")
    public List<Load> list(
            @RestQuery @Parameter(description = "Only this symbol's loads, each with its changes to it") @Nullable
                    String symbol,
            @RestQuery("before") @Parameter(description = "Only loads older than the one with this id") @Nullable
                    Long before,
            @RestQuery("limit") @Parameter(description = "From 1 to 1000. Default: 50") @Nullable Integer limit) {
        return market.loads(symbol, before, requireNonNullElse(limit, Loads.USUAL_LIMIT));
    }

    @GET
    @Path("{id}")
    @Operation(operationId = "getLoad", summary = "One load, with its changes to each symbol")
    @APIResponse(responseCode = "200", description = "The load")
    public Load get(@RestPath @Parameter(description = "The load's id, which for an ingest is its job's.") long id) {
        return market.load(id);
    }

    @POST
    @Path("{id}/undo")
    @Operation(
            operationId = "undoLoad",
            summary = "Take a load back",
            description =
                    "Its symbols become what the other loads alone would have made them. It waits for a running ingest.")
    @APIResponse(responseCode = "200", description = "It is undone")
    @APIResponse(
            responseCode = "409",
            description = "It has already been undone, or later loads would have been refused without it.")
    public Undone undo(
            @RestPath @Parameter(description = "The load's id, which for an ingest is its job's.") long id,
            @RestQuery("replace")
                    @Parameter(
                            description =
                                    "Whether later loads replace the bars that they would contradict. Default: the undo is refused")
                    @Nullable
                    Boolean replace) {
        return market.undo(id, Boolean.TRUE.equals(replace));
    }
}
