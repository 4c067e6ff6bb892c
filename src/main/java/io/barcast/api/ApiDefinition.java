package io.barcast.api;

import io.barcast.queue.JobOptions;
import jakarta.ws.rs.ApplicationPath;
import jakarta.ws.rs.core.Application;
import org.eclipse.microprofile.openapi.annotations.Components;
import org.eclipse.microprofile.openapi.annotations.OpenAPIDefinition;
import org.eclipse.microprofile.openapi.annotations.enums.SecuritySchemeType;
import org.eclipse.microprofile.openapi.annotations.info.Info;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.security.SecurityScheme;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The API's root, and what its OpenAPI document says of the whole. */
@ApplicationPath("/api/v1")
@OpenAPIDefinition(
        info =
                @Info(
                        title = "Barcast",
                        version = "1",
                        description =
                                "Trains quantile forecasters on stock bars, forecasts and backtests, as durable jobs. Submit a spec to"
                                        + " `/jobs`, and poll the job that comes back. Times are UTC, date ranges include both ends,"
                                        + " and errors are RFC 9457 problems."),
        tags = {
            @Tag(name = "jobs", description = "Submitting work, following it, and taking its results"),
            @Tag(name = "schedules", description = "Chains of jobs that start by the clock or by the exchange's close"),
            @Tag(name = "stored", description = "Bars, splits, dividends, calendars and universes"),
            @Tag(name = "models", description = "Versions, and which one a name means"),
            @Tag(name = "forecasts", description = "Nightly forecasts, and how they have turned out"),
            @Tag(name = "backtests", description = "Finished backtests")
        },
        security = @SecurityRequirement(name = "token"),
        components =
                @Components(
                        schemas = {
                            @Schema(name = "JobOptions", implementation = JobOptions.class),
                            @Schema(name = "Problem", implementation = Problem.class)
                        },
                        securitySchemes =
                                @SecurityScheme(
                                        securitySchemeName = "token",
                                        type = SecuritySchemeType.HTTP,
                                        scheme = "bearer",
                                        description =
                                                "The operator or viewer token, or an OpenID Connect access token.")))
public class ApiDefinition extends Application {}
