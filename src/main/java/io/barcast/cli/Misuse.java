package io.barcast.cli;

import io.barcast.support.Suggestions;
import io.barcast.support.Text;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Says what is wrong with a command line, and what may have been meant. */
final class Misuse {
    private Misuse() {}

    static int explain(ParameterException e) {
        CommandSpec command = e.getCommandLine().getCommandSpec();
        // A mistyped option also leaves a required one missing, and is the better thing to report.
        List<String> unmatched = e instanceof UnmatchedArgumentException stray
                ? stray.getUnmatched()
                : e.getCommandLine().getUnmatchedArguments();
        String fault;
        if (!unmatched.isEmpty()) {
            fault = unknown(command, unmatched.get(0));
        } else if ("Missing required subcommand".equals(e.getMessage())) {
            fault = "name one of " + String.join(", ", command.subcommands().keySet());
        } else {
            fault = Text.printable(String.valueOf(e.getMessage()));
        }
        System.err.println("barcast: " + fault);
        System.err.println("See '" + command.qualifiedName() + " --help'.");
        return ExitCode.BAD_INPUT;
    }

    /** Asked for help on a command that does not exist, picocli would show its parent's without a word. */
    static void refuseUnknownCommand(CommandLine.ParseResult parsed) {
        for (CommandLine command : parsed.asCommandLineList()) {
            if (!command.getSubcommands().isEmpty()
                    && !command.getUnmatchedArguments().isEmpty()) {
                throw new UnmatchedArgumentException(command, command.getUnmatchedArguments());
            }
        }
    }

    private static String unknown(CommandSpec command, String word) {
        if (word.startsWith("-")) {
            String name = word.replaceFirst("(?s)=.*", "");
            return "unknown option " + Text.quote(name)
                    + Suggestions.didYouMean(name, command.optionsMap().keySet());
        }
        return command.subcommands().isEmpty()
                ? "one argument too many: " + Text.quote(word)
                : "unknown command " + Text.quote(word)
                        + Suggestions.didYouMean(word, command.subcommands().keySet());
    }
}
