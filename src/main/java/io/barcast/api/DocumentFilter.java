package io.barcast.api;

import static java.util.Objects.requireNonNull;

import io.barcast.support.Labelled;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.media.Schema;

/** Makes the OpenAPI document say what the JSON really is, where the Java types alone would not. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class DocumentFilter implements OASFilter {
    @Override
    public Schema filterSchema(Schema schema) {
        List<Object> constants = schema.getEnumeration();
        return constants == null
                ? schema
                : schema.enumeration(constants.stream()
                        .<Object>map(constant -> Labelled.spell(constant.toString()))
                        .toList());
    }

    /** Each kind of spec has its own {@code kind}, and the queue's options beside its fields. */
    @Override
    public void filterOpenAPI(OpenAPI document) {
        Map<String, Schema> schemas = document.getComponents().getSchemas();
        Map<String, Schema> options = requireNonNull(schemas.get("JobOptions")).getProperties();
        requireNonNull(schemas.get("JobSpec")).getDiscriminator().getMapping().forEach((kind, reference) -> {
            Schema spec = requireNonNull(schemas.get(reference.substring(reference.lastIndexOf('/') + 1)));
            spec.addProperty(
                    "kind",
                    OASFactory.createSchema().addType(Schema.SchemaType.STRING).addEnumeration(kind));
            options.forEach(spec::addProperty);
        });
        document.getComponents().removeSchema("JobOptions");
    }
}
