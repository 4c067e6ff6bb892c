package io.barcast.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.barcast.support.Json;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** An error in the form of RFC 9457. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Problem(
        String type,
        String title,
        int status,
        String detail,

        @Schema(description = "The dotted path of the field at fault.", examples = "overrides.maxSteps") @Nullable
        String field) {

    static final String MEDIA_TYPE = "application/problem+json";

    static Problem of(int status, String detail, @Nullable String field) {
        return new Problem(
                "about:blank", Response.Status.fromStatusCode(status).getReasonPhrase(), status, detail, field);
    }

    static Response.ResponseBuilder answer(int status, String detail, @Nullable String field) {

        return Response.status(status).type(MEDIA_TYPE).entity(Json.write(of(status, detail, field)));
    }
}
