package io.barcast.api;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.barcast.app.JobCatalog;
import io.barcast.forecast.Hyperparameters;
import io.barcast.queue.JobKind;
import io.barcast.queue.JobOptions;
import io.barcast.support.Json;
import io.barcast.support.Labelled;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.jspecify.annotations.Nullable;

/** Makes the OpenAPI document say what the JSON really is, where the Java types alone would not. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class DocumentFilter implements OASFilter {
    private static final List<Class<?>> RESOURCES = List.of(
            JobResource.class,
            ScheduleResource.class,
            BarResource.class,
            LoadResource.class,
            HealthResource.class,
            MarketResource.class,
            ModelResource.class,
            ForecastResource.class,
            BacktestResource.class);

    @Override
    public Schema filterSchema(Schema schema) {
        List<Object> constants = schema.getEnumeration();
        return constants == null
                ? schema
                : schema.enumeration(constants.stream()
                        .<Object>map(constant -> Labelled.spell(constant.toString()))
                        .toList());
    }

    @Override
    public void filterOpenAPI(OpenAPI document) {
        Map<String, Schema> schemas = document.getComponents().getSchemas();
        Stream.concat(
                        RESOURCES.stream()
                                .flatMap(resource -> Stream.of(resource.getMethods()))
                                .map(Method::getGenericReturnType),
                        Stream.concat(
                                Stream.of(JobOptions.class),
                                JobCatalog.TYPES.all().stream().flatMap(type -> Stream.of(type.spec(), type.result()))))
                .flatMap(DocumentFilter::recordsIn)
                .distinct()
                .filter(type -> type != JobKind.class && schemas.containsKey(nameOf(type)))
                .forEach(type -> markNulls(type, requireNonNull(schemas.get(nameOf(type)))));
        JobSchemas.addTo(document.getComponents(), JobCatalog.TYPES);
        List<Operation> operations = document.getPaths().getPathItems().values().stream()
                .flatMap(path -> path.getOperations().values().stream())
                .toList();
        ErrorResponses.addTo(document, operations);
        Glossary glossary = Glossary.read();
        operations.forEach(operation -> ErrorResponses.parameters(operation).forEach(glossary::describe));
        document.getComponents().getSchemas().forEach(glossary::describe);
        describeOverrides(requireNonNull(schemas.get("Hyperparameters")), requireNonNull(schemas.get("Overrides")));
    }

    /** Overrides are hyperparameters that may be left out. As in {@link #markNulls}, only their lists may be null. */
    private static void describeOverrides(Schema settings, Schema overrides) {
        // The scanner lists unwrapped fields in no order.
        Map<String, Schema> scanned = Map.copyOf(settings.getProperties());
        settings.setProperties(null);
        overrides.setProperties(null);
        for (RecordComponent field : Json.fieldsOf(Hyperparameters.class)) {
            Schema setting = requireNonNull(scanned.get(field.getName()));
            settings.addProperty(field.getName(), setting);
            Schema override = OASFactory.createSchema();
            override.setAll(setting.getAll());
            if (setting.getRef() == null) {
                Schema.SchemaType type = setting.getType().get(0);
                override.setType(setting.getItems() == null ? List.of(type) : List.of(type, Schema.SchemaType.NULL));
            }
            overrides.addProperty(field.getName(), override);
        }
    }

    static String nameOf(Class<?> type) {
        var named = type.getAnnotation(org.eclipse.microprofile.openapi.annotations.media.Schema.class);
        return named == null || named.name().isEmpty() ? type.getSimpleName() : named.name();
    }

    /**
     * The scanner does not know JSpecify. Where nulls are left out, only lists need marking: generated clients would
     * otherwise send an empty one for each that is not set.
     */
    private static void markNulls(Class<?> type, Schema schema) {
        for (RecordComponent field : Json.fieldsOf(type)) {
            Schema property = schema.getProperties().get(field.getName());
            if (property == null
                    || !field.getAnnotatedType().isAnnotationPresent(Nullable.class)
                    || (type.isAnnotationPresent(JsonInclude.class) && field.getType() != List.class)) {
                continue;
            }
            if (property.getRef() == null) {
                property.addType(Schema.SchemaType.NULL);
            } else {
                schema.addProperty(field.getName(), orNull(property));
            }
        }
    }

    /** A reference cannot have a second type of its own. */
    static Schema orNull(Schema reference) {
        return OASFactory.createSchema()
                .description(reference.getDescription())
                .addAnyOf(OASFactory.createSchema().ref(reference.getRef()))
                .addAnyOf(OASFactory.createSchema().addType(Schema.SchemaType.NULL));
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
