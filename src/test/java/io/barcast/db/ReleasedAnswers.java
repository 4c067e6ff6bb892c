package io.barcast.db;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.barcast.support.Download;
import io.barcast.support.Json;
import io.barcast.testing.Oracle;
import io.barcast.testing.Samples;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a release said of the backup that it made, as {@code src/test/resources/released/make} recorded it. */
record ReleasedAnswers(int schema) {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");

    byte[] bytes(String name) {
        try (var zip =
                FileSystems.newFileSystem(Path.of("src/test/resources/released/schema-" + schema + "-answers.zip"))) {
            return Files.readAllBytes(zip.getPath(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String text(String name) {
        return new String(bytes(name), UTF_8);
    }

    JsonNode json(String name) {
        return Json.read(text(name), JsonNode.class);
    }

    /** The id of a job, by the name that the script gave it. */
    long job(String name) {
        return json("jobs.json").required(name).asLong();
    }

    void assertSame(String name, Object now, double tolerance) {
        assertHolds(name, json(name), now, tolerance);
    }

    void assertSameCsv(String name, Download now, double tolerance) {
        assertHolds(
                name,
                Json.convert(Oracle.parse(text(name)), JsonNode.class),
                Oracle.parse(Samples.text(now)),
                tolerance);
    }

    /**
     * Every value that the release gave must still be given, and fields may have been added.
     *
     * @param tolerance of numbers: relative above 1, and absolute below
     */
    static void assertHolds(String what, JsonNode then, Object now, double tolerance) {
        assertThat(then).as("the release's " + what).isNotEmpty();
        assertThat(differences(what, then, Json.read(Json.write(now), JsonNode.class), tolerance)
                        .limit(20))
                .isEmpty();
    }

    private static Stream<String> differences(String path, JsonNode then, JsonNode now, double tolerance) {
        if (then.isObject() && now.isObject()) {
            return then.properties().stream()
                    .flatMap(field -> differences(
                            path + "/" + field.getKey(), field.getValue(), now.path(field.getKey()), tolerance));
        }
        if (then.isArray() && now.isArray()) {
            return then.size() != now.size()
                    ? Stream.of(path + " had " + then.size() + " items, and has " + now.size())
                    : IntStream.range(0, then.size())
                            .boxed()
                            .flatMap(i -> differences(path + "/" + i, then.get(i), now.get(i), tolerance));
        }
        boolean close = then.getNodeType() == now.getNodeType()
                && NUMBER.matcher(then.asText()).matches()
                && NUMBER.matcher(now.asText()).matches()
                && Math.abs(now.asDouble() - then.asDouble()) <= tolerance * Math.max(1, Math.abs(then.asDouble()));
        return close || then.equals(now) ? Stream.empty() : Stream.of(path + " was " + then + ", and is " + now);
    }
}
