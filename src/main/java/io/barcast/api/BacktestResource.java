package io.barcast.api;

import static java.util.Objects.requireNonNullElse;

import io.barcast.app.Barcast;
import io.barcast.backtest.EquityCurves;
import io.barcast.strategy.BacktestResult;
import io.barcast.strategy.BacktestService;
import io.barcast.strategy.BacktestSummary;
import io.barcast.strategy.TracedTrade;
import jakarta.ws.rs.GET;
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

/** Finished backtests. Each has the id of its job. */
@Path("backtests")
@Tag(name = "backtests")
@Produces(MediaType.APPLICATION_JSON)
public class BacktestResource {
    private final BacktestService backtests;

    BacktestResource(Barcast barcast) {
        this.backtests = barcast.backtests();
    }

    @GET
    @Operation(operationId = "listBacktests", summary = "Finished backtests, each with its conclusion")
    @APIResponse(responseCode = "200", description = "Newest first")
    public List<BacktestSummary> list(
            @RestQuery("before") @Parameter(description = "The last id of the page before") @Nullable Long before,
            @RestQuery("limit") @Parameter(description = "From 1 to 1000; default 50") @Nullable Integer limit) {
        return backtests.list(before, requireNonNullElse(limit, BacktestService.USUALLY_LISTED));
    }

    @GET
    @Path("{id}")
    @Operation(operationId = "getBacktest", summary = "A backtest's figures")
    @APIResponse(responseCode = "200", description = "The same as its job's result")
    public BacktestResult get(@RestPath long id) {
        return backtests.get(id);
    }

    @GET
    @Path("{id}/equity")
    @Operation(
            operationId = "getEquity",
            summary = "Daily equity at each ratio, beside the control's band and buy-and-hold")
    @APIResponse(responseCode = "200", description = "Multiples of the starting capital")
    public EquityCurves equity(@RestPath long id) {
        return backtests.equity(id);
    }

    @GET
    @Path("{id}/trades")
    @Operation(
            operationId = "listTrades",
            summary = "A page of trades, each with the version, data and job behind its forecast")
    @APIResponse(responseCode = "200", description = "By symbol, ratio and time")
    public List<TracedTrade> trades(
            @RestPath long id,
            @RestQuery("offset") @Parameter(description = "How many to pass over. Default: 0") @Nullable Integer offset,
            @RestQuery("limit") @Parameter(description = "From 1 to 20000; default 500") @Nullable Integer limit) {
        return backtests.trades(
                id, requireNonNullElse(offset, 0), requireNonNullElse(limit, BacktestService.USUAL_TRADES));
    }
}
