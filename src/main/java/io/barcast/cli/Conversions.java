package io.barcast.cli;

import io.barcast.app.JobCatalog;
import io.barcast.queue.JobKind;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Labelled;
import io.barcast.support.Text;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine;

/** Reads arguments' values, and refuses them in users' words where picocli would use Java's. */
final class Conversions {
    private Conversions() {}

    static void register(CommandLine root) {
        Choices.types(root).distinct().forEach(type -> labels(root, type));
        choice(root, JobKind.class, text -> JobCatalog.TYPES.named(text).kind());
        Stream.of(long.class, Long.class).forEach(type -> register(root, type, Long::valueOf, "a whole number"));
        Stream.of(int.class, Integer.class)
                .forEach(type -> register(root, type, Integer::valueOf, "a whole number of up to nine digits"));
        register(root, LocalDate.class, LocalDate::parse, "a date such as 2025-10-31");
    }

    private static <E extends Labelled> void labels(CommandLine root, Class<E> type) {
        choice(root, type, text -> Labelled.parse(type, text));
    }

    private static <T> void choice(CommandLine root, Class<T> type, Function<String, T> parser) {
        root.registerConverter(type, text -> {
            try {
                return parser.apply(text);
            } catch (InvalidInputException e) {
                throw new CommandLine.TypeConversionException(e.getMessage());
            }
        });
    }

    private static <T> void register(CommandLine root, Class<T> type, Function<String, T> parser, String wanted) {
        root.registerConverter(type, text -> {
            try {
                return parser.apply(text);
            } catch (NumberFormatException | DateTimeException e) {
                throw new CommandLine.TypeConversionException(Text.quote(text) + " is not " + wanted);
            }
        });
    }
}
