package io.barcast.training;

import static java.util.Objects.requireNonNullElse;

import io.barcast.forecast.ModelRef;
import org.jspecify.annotations.Nullable;

/** A model's name, and the numbers of its newest and its promoted version. */
public record ModelFamily(String name, int newest, @Nullable Integer promoted) {
    /** The promoted version, or the newest if none is. */
    public String present() {
        return new ModelRef(name, requireNonNullElse(promoted, newest)).toString();
    }
}
