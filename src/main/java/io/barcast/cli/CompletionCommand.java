package io.barcast.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Print a script that completes commands and options in bash and zsh.",
        footer = "source <(barcast completion)    # for this shell; put the line in ~/.bashrc or ~/.zshrc to keep it")
final class CompletionCommand implements Callable<Integer> {
    @Override
    public Integer call() throws IOException {
        return Output.print(script());
    }

    static String script() {
        CommandLine all = Main.parser("");
        Choices.list(all);
        return AutoComplete.bash("barcast", all);
    }
}
