package io.barcast.api;

import static java.util.Objects.requireNonNullElse;

import io.barcast.app.Barcast;
import io.barcast.support.Source;
import io.barcast.training.ModelDetails;
import io.barcast.training.ModelListing;
import io.barcast.training.ModelService;
import io.barcast.training.Promotion;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The model registry. */
@Path("models")
@Tag(name = "models")
@Produces(MediaType.APPLICATION_JSON)
public class ModelResource {

    private final ModelService models;

    ModelResource(Barcast barcast) {
        this.models = barcast.models();
    }

    @GET
    @Operation(operationId = "listModels", summary = "A page of model versions")
    @APIResponse(responseCode = "200", description = "Newest first")
    public List<ModelListing> list(
            @RestQuery("offset") @Parameter(description = "How many to pass over. Default: 0") @Nullable Integer offset,
            @RestQuery("limit") @Parameter(description = "From 1 to 1000; default 1000") @Nullable Integer limit) {
        return models.list(requireNonNullElse(offset, 0), requireNonNullElse(limit, ModelService.MOST_LISTED));
    }

    @GET
    @Path("{model}")
    @Operation(operationId = "getModel", summary = "One version, with its spec, learning curve, scores and attention")
    @APIResponse(responseCode = "200", description = "The version")
    public ModelDetails get(@RestPath String model) {
        return models.get(model);
    }

    @GET
    @Path("{model}/promotions")
    @Operation(operationId = "listPromotions", summary = "Which version a name has meant, and since when")
    @APIResponse(responseCode = "200", description = "Oldest first")
    public List<Promotion> promotions(@RestPath String model) {
        return models.promotions(model);
    }

    @POST
    @Path("{model}/promote")
    @Operation(operationId = "promoteModel", summary = "Make a version the one that its name means")
    @APIResponse(responseCode = "200", description = "The promotion that now stands")
    public Promotion promote(@RestPath @Parameter(description = "name@version") String model) {
        return models.promote(model);
    }

    @POST
    @Path("{model}/rollback")
    @Operation(
            operationId = "rollBackModel",
            summary = "Undo a name's last promotion",
            description = "The name means the version before again.")
    @APIResponse(responseCode = "409", description = "No earlier version has been promoted.")
    @APIResponse(responseCode = "200", description = "The promotion that now stands")
    public Promotion rollBack(@RestPath @Parameter(description = "A name") String model) {
        return models.rollBack(model);
    }

    @GET
    @Path("{model}/export")
    @Produces(MediaType.WILDCARD)
    @Operation(operationId = "exportModel", summary = "A version's weights, card and provenance in one file")
    @APIResponse(
            responseCode = "200",
            description = "A safetensors file",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_OCTET_STREAM,
                            schema = @Schema(type = SchemaType.STRING, format = "binary")))
    public Response export(@RestPath String model) {
        return Downloads.respond(models.export(model));
    }

    @POST
    @Path("{model}/import")
    @Consumes(MediaType.WILDCARD)
    @Operation(operationId = "importModel", summary = "Add an exported file as a name's next version")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_OCTET_STREAM,
                            schema = @Schema(type = SchemaType.STRING, format = "binary")))
    @APIResponse(
            responseCode = "200",
            description = "The new version, which is promoted only if it is the name's first")
    public ModelDetails importAs(@RestPath @Parameter(description = "A name") String model, InputStream file) {
        return models.importAs(model, new Source("the body", () -> file));
    }
}
