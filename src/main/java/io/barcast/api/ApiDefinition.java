package io.barcast.api;

import io.barcast.job.JobOptions;
import jakarta.ws.rs.ApplicationPath;
import jakarta.ws.rs.core.Application;
import org.eclipse.microprofile.openapi.annotations.Components;
import org.eclipse.microprofile.openapi.annotations.OpenAPIDefinition;
import org.eclipse.microprofile.openapi.annotations.enums.SecuritySchemeType;
import org.eclipse.microprofile.openapi.annotations.info.Info;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.security.SecurityScheme;

/** The API's root, and what its OpenAPI document says of the whole. */
@ApplicationPath("/api/v1")
@OpenAPIDefinition(
        info =
                @Info(
                        title = "Barcast",
                        version = "1",
                        description =
                                "Trains quantile forecasters on stock bars, forecasts and backtests, as durable jobs."),
        security = @SecurityRequirement(name = "token"),
        components =
                @Components(
                        schemas = @Schema(name = "JobOptions", implementation = JobOptions.class),
                        securitySchemes =
                                @SecurityScheme(
                                        securitySchemeName = "token",
                                        type = SecuritySchemeType.HTTP,
                                        scheme = "bearer",
                                        description =
                                                "The operator or viewer token, or an OpenID Connect access token."),
                        responses =
                                @APIResponse(
                                        name = "Problem",
                                        description =
                                                "400: bad input. 401: no valid token. 403: the role does not allow it. 404: no such thing. 409: not in this state. 503: the database is unavailable.",
                                        content =
                                                @Content(
                                                        mediaType = Problem.MEDIA_TYPE,
                                                        schema = @Schema(implementation = Problem.class)))))
public class ApiDefinition extends Application {}
