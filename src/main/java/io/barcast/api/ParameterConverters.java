package io.barcast.api;

import io.barcast.support.InvalidInputException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.ext.ParamConverter;
import jakarta.ws.rs.ext.ParamConverterProvider;
import jakarta.ws.rs.ext.Provider;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/**
 * Converts each parameter whose annotation gives its name, and answers 400 with that name if it cannot. The framework's
 * own conversion would answer 404 and name nothing.
 */
@Provider
public class ParameterConverters implements ParamConverterProvider {
    @Override
    public <T> @Nullable ParamConverter<T> getConverter(Class<T> type, Type generic, Annotation[] annotations) {
        String name = Arrays.stream(annotations)
                .map(one -> one instanceof RestQuery query
                        ? query.value()
                        : one instanceof RestPath path ? path.value() : "")
                .collect(Collectors.joining());
        if (name.isEmpty()) {
            return null;
        }
        return new ParamConverter<>() {
            @Override
            public @Nullable T fromString(String text) {
                try {
                    return Parameters.parse(name, text, type);
                } catch (InvalidInputException e) {
                    throw new WebApplicationException(Problem.answer(400, String.valueOf(e.getMessage()), name)
                            .build());
                }
            }

            @Override
            public String toString(T value) {
                return value.toString();
            }
        };
    }
}
