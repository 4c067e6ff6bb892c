package io.barcast.api;

import io.barcast.app.Barcast;
import io.barcast.bars.Findings;
import io.barcast.bars.HealthQuery;
import io.barcast.bars.HealthService;
import io.barcast.bars.SeriesHealth;
import io.barcast.market.FindingKind;
import io.barcast.market.Interval;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** What the checks of stored bars have found. */
@Path("health")
@Tag(name = "stored")
@Produces(MediaType.APPLICATION_JSON)
public class HealthResource {
    private final HealthService health;

    HealthResource(Barcast barcast) {
        this.health = barcast.market().health();
    }

    @GET
    @Operation(
            operationId = "listHealth",
            summary = "The health of each symbol's bars",
            description =
                    "It reads no bars, since they are checked as they are loaded. The server's own health is at /q/health.")
    @APIResponse(responseCode = "200", description = "Worst first")
    public List<SeriesHealth> list(
            @RestQuery @Nullable String universe,
            @RestQuery("interval") @Nullable Interval interval,
            @RestQuery("status") SeriesHealth.@Nullable HealthStatus status,
            @RestQuery("finding") @Nullable FindingKind finding) {
        return health.list(new HealthQuery(universe, interval, status, finding));
    }

    @GET
    @Path("{symbol}")
    @Operation(operationId = "getFindings", summary = "What is wrong with one symbol's bars, or may be")
    @APIResponse(responseCode = "200", description = "Up to 1,000 findings, gravest first")
    public Findings findings(
            @RestPath String symbol,
            @RestQuery("interval") @Nullable Interval interval,
            @RestQuery("finding") @Nullable FindingKind finding) {
        return health.findings(symbol, interval, finding);
    }
}
