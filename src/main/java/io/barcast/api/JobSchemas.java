package io.barcast.api;

import static java.util.Objects.requireNonNull;

import io.barcast.queue.JobType;
import io.barcast.queue.JobTypes;
import java.util.List;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.models.Components;
import org.eclipse.microprofile.openapi.models.media.Discriminator;
import org.eclipse.microprofile.openapi.models.media.Schema;

/** Gives each kind of job its schemas in the OpenAPI document: its spec among all specs, and a job with its typed result. */
final class JobSchemas {
    private static final String REFERENCE = "#/components/schemas/";

    private JobSchemas() {}

    /** The scanner has found each spec and result by its {@code @Schema} annotation. */
    static void addTo(Components components, JobTypes types) {
        Function<String, Schema> named =
                name -> requireNonNull(components.getSchemas().get(name), () -> name + " needs a @Schema annotation");
        components.addSchema("JobKind", text(types.labels()));

        Schema anySpec =
                OASFactory.createSchema().addType(Schema.SchemaType.OBJECT).discriminator(byKind());
        for (JobType<?, ?, ?> type : types.submitted()) {
            String name = DocumentFilter.nameOf(type.spec());
            Schema spec = named.apply(name)
                    .addProperty("kind", text(List.of(type.kind().label())));
            named.apply("JobOptions").getProperties().forEach(spec::addProperty);
            anySpec.addOneOf(reference(name))
                    .getDiscriminator()
                    .addMapping(type.kind().label(), REFERENCE + name);
        }
        components.addSchema("JobSpec", anySpec).removeSchema("JobOptions");

        Discriminator jobs = named.apply("Job").discriminator(byKind()).getDiscriminator();
        for (JobType<?, ?, ?> type : types.all()) {
            String name = DocumentFilter.nameOf(type.spec()).replaceFirst("(Spec)?$", "Job");
            String result = DocumentFilter.nameOf(type.result());
            Schema typed = DocumentFilter.orNull(
                    reference(result).description(named.apply(result).getDescription()));
            components.addSchema(
                    name,
                    OASFactory.createSchema()
                            .description("A job of the kind " + type.kind() + ", with its result typed.")
                            .addAllOf(reference("Job"))
                            .addAllOf(OASFactory.createSchema()
                                    .addType(Schema.SchemaType.OBJECT)
                                    .addProperty("result", typed)));
            jobs.addMapping(type.kind().label(), REFERENCE + name);
        }
    }

    private static Discriminator byKind() {
        return OASFactory.createDiscriminator().propertyName("kind");
    }

    private static Schema reference(String name) {
        return OASFactory.createSchema().ref(name);
    }

    private static Schema text(List<String> values) {
        return OASFactory.createSchema().addType(Schema.SchemaType.STRING).enumeration(List.copyOf(values));
    }
}
