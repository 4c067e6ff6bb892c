package io.barcast.support;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Environment variables, read so that a wrong one is refused by name. A blank one counts as unset. */
public record Environment(Map<String, String> variables) {
    /** Reads a file's bytes. */
    public interface FileReader<T> {
        T read(InputStream in) throws IOException;
    }

    public Optional<String> text(String name) {
        return Optional.ofNullable(variables.get(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    public <T> Optional<T> parsed(String name, Function<String, T> parser) {
        try {
            return text(name).map(parser);
        } catch (InvalidInputException e) {
            throw new InvalidInputException(name, String.valueOf(e.getMessage()));
        }
    }

    public Optional<Integer> count(String name, int least) {
        return parsed(name, text -> count(least, text));
    }

    /** The file that the variable names. */
    public <T> Optional<T> file(String name, FileReader<T> reader) {
        return parsed(name, path -> {
            try (InputStream in = Files.newInputStream(Path.of(path))) {
                return reader.read(in);
            } catch (IOException e) {
                throw new InvalidInputException("cannot read " + path);
            }
        });
    }

    public Optional<URI> url(String name) {
        return parsed(name, url -> {
            if (!url.matches("https?://([\\w.-]+|\\[[\\da-fA-F:]+])(:\\d{1,5})?(/[\\w./~-]*)?")) {
                throw new InvalidInputException("must look like https://host:8080");
            }
            return URI.create(url);
        });
    }

    public List<String> words(String name) {
        return text(name).map(text -> List.of(text.split("\\s+", -1))).orElse(List.of());
    }

    public boolean inKubernetes() {
        return text("KUBERNETES_SERVICE_HOST").isPresent();
    }

    public Optional<String> requiredInKubernetes(String name) {
        InvalidInputException.require(
                !inKubernetes() || text(name).isPresent(),
                name,
                "is required in Kubernetes, where a pod's files do not last");
        return text(name);
    }

    public static int count(int least, String text) {
        if (!text.matches("\\d{1,6}") || Integer.parseInt(text) < least) {
            throw new InvalidInputException(Text.quote(text) + " is not a whole number from " + least + " to 999999");
        }
        return Integer.parseInt(text);
    }
}
