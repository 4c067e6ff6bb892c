package io.barcast.cli;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Names the option that answers a refusal. A refusal itself names only a spec's field, since it serves every door. */
final class OptionHint {
    private OptionHint() {}

    /** Says nothing unless the command has an option for the field, as it has --date-order for dateOrder. */
    static void show(CommandSpec command, @Nullable String field) {
        OptionSpec option = field == null
                ? null
                : command.findOption(
                        "--" + field.replaceAll("(?=\\p{Upper})", "-").toLowerCase(Locale.ROOT));
        if (option != null) {
            System.err.println("See the option " + option.longestName()
                    + (option.arity().max() == 0 ? "" : " " + option.paramLabel()) + ": "
                    + String.join(" ", option.description()));
        }
    }
}
