package io.barcast.api;

import io.barcast.app.Barcast;
import io.barcast.strategy.Strategy;
import io.barcast.strategy.StrategyService;
import io.barcast.strategy.StrategySpec;
import io.barcast.support.InvalidInputException;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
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

/** Strategies and their books. */
@Path("strategies")
@Tag(name = "strategies")
@Produces(MediaType.APPLICATION_JSON)
public class StrategyResource {
    private static final String BOOK = "The number of an earlier book. Default: the present one.";

    private final StrategyService strategies;

    StrategyResource(Barcast barcast) {
        this.strategies = barcast.strategies();
    }

    @GET
    @Operation(operationId = "listStrategies", summary = "Every strategy, with its orders, positions, cash and equity")
    @APIResponse(responseCode = "200", description = "By name")
    public List<Strategy> list() {
        return strategies.list();
    }

    @GET
    @Path("{name}")
    @Operation(operationId = "getStrategy", summary = "One strategy, with its orders, positions, cash and equity")
    @APIResponse(responseCode = "200", description = "The strategy")
    public Strategy get(
            @RestPath String name, @RestQuery("book") @Parameter(description = BOOK) @Nullable Integer book) {
        return strategies.get(name, book);
    }

    @PUT
    @Path("{name}")
    @Consumes(MediaType.WILDCARD)
    @Operation(
            operationId = "putStrategy",
            summary = "Add or replace a strategy, in JSON or YAML",
            description =
                    "Its name must be the one in the path. If it has changed and has had a night, its book is closed and kept, and a new one is opened.")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = StrategySpec.class)))
    @APIResponse(responseCode = "200", description = "The strategy")
    public Strategy put(
            @RestPath String name,
            @RestQuery("unchecked")
                    @Parameter(description = "Whether its model and bars may be yet to come. Default: false.")
                    @Nullable
                    Boolean unchecked,
            InputStream body)
            throws IOException {
        return strategies.put(read(name, body), Boolean.TRUE.equals(unchecked));
    }

    @POST
    @Path("{name}/check")
    @Consumes(MediaType.WILDCARD)
    @Operation(operationId = "checkStrategy", summary = "Refuse a strategy as adding it would, and change nothing")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = StrategySpec.class)))
    @APIResponse(responseCode = "200", description = "The strategy as it was read")
    public StrategySpec check(@RestPath String name, InputStream body) throws IOException {
        StrategySpec spec = read(name, body);
        strategies.check(spec);
        return spec;
    }

    @DELETE
    @Path("{name}")
    @Operation(operationId = "deleteStrategy", summary = "Delete a strategy with all its books")
    @APIResponse(responseCode = "204", description = "Deleted")
    public void delete(@RestPath String name) {
        strategies.delete(name);
    }

    @GET
    @Path("{name}/{file}")
    @Produces(MediaType.WILDCARD)
    @Operation(operationId = "getStrategyFile", summary = "A strategy's orders, positions, trades or equity")
    @APIResponse(
            responseCode = "200",
            description = "CSV",
            content = @Content(mediaType = "text/csv", schema = @Schema(implementation = String.class)))
    public Response csv(
            @RestPath String name,
            @RestPath("file") @Parameter(description = "Which table.", example = "orders") Strategy.File file,
            @RestQuery("book") @Parameter(description = BOOK) @Nullable Integer book) {
        return Downloads.respond(strategies.csv(name, book, file));
    }

    private static StrategySpec read(String name, InputStream body) throws IOException {
        StrategySpec spec = StrategySpec.read(body);
        InvalidInputException.require(spec.name().equals(name), "name", "must be the one in the path");
        return spec;
    }
}
