package io.barcast.api;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.barcast.job.JobOptions;
import io.barcast.job.JobPage;
import io.barcast.job.JobSpec;
import io.barcast.schedule.Schedule;
import io.barcast.support.Labelled;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.jspecify.annotations.Nullable;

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
        Stream.concat(
                        Stream.of(JobPage.class, Schedule.class, JobOptions.class),
                        Stream.of(JobSpec.class.getPermittedSubclasses()))
                .flatMap(DocumentFilter::recordsIn)
                .distinct()
                .filter(type -> schemas.containsKey(type.getSimpleName()))
                .forEach(type -> markNulls(type, requireNonNull(schemas.get(type.getSimpleName()))));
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

    /**
     * The scanner does not know JSpecify. Where nulls are left out, only lists need marking: generated clients would
     * otherwise send an empty one for each that is not set.
     */
    private static void markNulls(Class<?> type, Schema schema) {
        for (RecordComponent field : type.getRecordComponents()) {
            Schema property = schema.getProperties().get(field.getName());
            if (property == null
                    || !field.getAnnotatedType().isAnnotationPresent(Nullable.class)
                    || (type.isAnnotationPresent(JsonInclude.class) && field.getType() != List.class)) {
                continue;
            }
            if (property.getRef() == null) {
                property.addType(Schema.SchemaType.NULL);
            } else {
                schema.addProperty(
                        field.getName(),
                        OASFactory.createSchema()
                                .addAnyOf(property)
                                .addAnyOf(OASFactory.createSchema().addType(Schema.SchemaType.NULL)));
            }
        }
    }

    private static Stream<Class<?>> recordsIn(Type type) {
        if (type instanceof ParameterizedType generic) {
            return Stream.of(generic.getActualTypeArguments()).flatMap(DocumentFilter::recordsIn);
        }
        return type instanceof Class<?> found && found.isRecord()
                ? Stream.concat(
                        Stream.of(found),
                        Stream.of(found.getRecordComponents()).flatMap(field -> recordsIn(field.getGenericType())))
                : Stream.empty();
    }
}
