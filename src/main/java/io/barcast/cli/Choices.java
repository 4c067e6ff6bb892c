package io.barcast.cli;

import io.barcast.support.Labelled;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Arguments whose values are {@link Labelled}, and so are spelt as in specs rather than as in Java. */
final class Choices {
    private Choices() {}

    /** The command and all that are under it. */
    static Stream<CommandLine> tree(CommandLine command) {
        return Stream.concat(
                Stream.of(command),
                command.getSubcommands().values().stream().distinct().flatMap(Choices::tree));
    }

    static Stream<Class<? extends Labelled>> types(CommandLine root) {
        return tree(root)
                .flatMap(command -> command.getCommandSpec().args().stream())
                .flatMap(argument -> typeOf(argument).stream());
    }

    /** Lists the values for help and completion. This reorders the arguments, so the commands must not run afterwards. */
    static void list(CommandLine root) {
        tree(root)
                .map(CommandLine::getCommandSpec)
                .forEach(command -> List.copyOf(command.args())
                        .forEach(argument ->
                                typeOf(argument).ifPresent(type -> list(command, argument, Labelled.labels(type)))));
    }

    private static void list(CommandSpec command, ArgSpec argument, List<String> labels) {
        command.remove(argument);
        command.add(
                argument instanceof OptionSpec option
                        ? option.toBuilder().completionCandidates(labels).build()
                        : ((PositionalParamSpec) argument)
                                .toBuilder().completionCandidates(labels).build());
    }

    private static Optional<Class<? extends Labelled>> typeOf(ArgSpec argument) {
        Class<?> type = argument.auxiliaryTypes()[0];
        return Labelled.class.isAssignableFrom(type) ? Optional.of(type.asSubclass(Labelled.class)) : Optional.empty();
    }
}
