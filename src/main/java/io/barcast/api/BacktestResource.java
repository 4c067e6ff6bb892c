package io.barcast.api;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.barcast.app.Barcast;
import io.barcast.backtest.EquityCurves;
import io.barcast.job.Job;
import io.barcast.job.JobKind;
import io.barcast.job.JobState;
import io.barcast.store.BacktestStore;
import io.barcast.store.Stores;
import io.barcast.support.NotFoundException;
import io.barcast.task.BacktestResult;
import io.barcast.task.TracedTrade;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Finished backtests. Each has the id of its job. */
@Path("backtests")
@Tag(name = "backtests")
@Produces(MediaType.APPLICATION_JSON)
@APIResponse(responseCode = "default", ref = "Problem")
public class BacktestResource {
    private final Barcast barcast;
    private final Stores stores;

    BacktestResource(Barcast barcast) {
        this.barcast = barcast;
        this.stores = barcast.stores();
    }

    @GET
    @Operation(operationId = "listBacktests", summary = "Finished backtests, each with its conclusion")
    @APIResponse(responseCode = "200", description = "Newest first")
    public List<BacktestStore.Summary> list(
            @RestQuery
                    @Parameter(
                            description = "The last id of the page before",
                            schema = @Schema(type = SchemaType.INTEGER, format = "int64"))
                    @Nullable
                    String before,
            @RestQuery @Parameter(description = "Default: 50", schema = @Schema(type = SchemaType.INTEGER)) @Nullable
                    String limit) {
        return stores.backtests()
                .list(Parameters.number("before", before), requireNonNullElse(Parameters.number("limit", limit), 50L));
    }

    @GET
    @Path("{id}")
    @Operation(operationId = "getBacktest", summary = "A backtest's figures")
    @APIResponse(responseCode = "200", description = "The same as its job's result")
    public BacktestResult get(
            @RestPath @Parameter(schema = @Schema(type = SchemaType.INTEGER, format = "int64")) String id) {
        return finished(id).resultAs(BacktestResult.class);
    }

    @GET
    @Path("{id}/equity")
    @Operation(
            operationId = "getEquity",
            summary = "Daily equity at each ratio, beside the control's band and buy-and-hold")
    @APIResponse(responseCode = "200", description = "Multiples of the starting capital")
    public EquityCurves equity(
            @RestPath @Parameter(schema = @Schema(type = SchemaType.INTEGER, format = "int64")) String id) {
        return stores.backtests().equity(finished(id).id());
    }

    @GET
    @Path("{id}/trades")
    @Operation(
            operationId = "listTrades",
            summary = "A page of trades, each with the version, data and job behind its forecast")
    @APIResponse(responseCode = "200", description = "By symbol, ratio and time")
    public List<TracedTrade> trades(
            @RestPath @Parameter(schema = @Schema(type = SchemaType.INTEGER, format = "int64")) String id,
            @RestQuery
                    @Parameter(
                            description = "How many to pass over. Default: 0",
                            schema = @Schema(type = SchemaType.INTEGER))
                    @Nullable
                    String offset,
            @RestQuery @Parameter(description = "Default: 500", schema = @Schema(type = SchemaType.INTEGER)) @Nullable
                    String limit) {
        Job job = finished(id);
        return stores
                .backtests()
                .trades(
                        job.id(),
                        requireNonNullElse(Parameters.number("offset", offset), 0L),
                        requireNonNullElse(Parameters.number("limit", limit), 500L))
                .stream()
                .map(TracedTrade.tracer(stores, job))
                .toList();
    }

    private Job finished(String id) {
        Job job = barcast.get(requireNonNull(Parameters.number("id", id)));
        if (job.kind() != JobKind.BACKTEST || job.state() != JobState.SUCCEEDED) {
            throw new NotFoundException("job " + id + " is not a finished backtest");
        }
        return job;
    }
}
