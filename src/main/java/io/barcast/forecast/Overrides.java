package io.barcast.forecast;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.support.StrictReader;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A job's changes to its preset: any of the fields of {@link Hyperparameters}. Names and types are checked here. Ranges
 * depend on the other fields, so {@link Hyperparameters#with} checks those.
 */
public final class Overrides {
    @JsonValue
    private final Map<String, Object> fields;

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Overrides(ObjectNode written) {
        fields = StrictReader.bindSome(written, Hyperparameters.class);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Overrides overrides && fields.equals(overrides.fields);
    }

    @Override
    public int hashCode() {
        return fields.hashCode();
    }
}
