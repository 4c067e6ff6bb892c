package io.barcast.api;

import io.barcast.support.Labelled;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.List;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.media.Schema;

/** Makes the OpenAPI document spell enums as the JSON does. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class EnumLabels implements OASFilter {
    @Override
    public Schema filterSchema(Schema schema) {
        List<Object> constants = schema.getEnumeration();
        return constants == null
                ? schema
                : schema.enumeration(constants.stream()
                        .<Object>map(constant -> Labelled.spell(constant.toString()))
                        .toList());
    }
}
