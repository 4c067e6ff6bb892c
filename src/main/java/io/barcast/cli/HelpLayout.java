package io.barcast.cli;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Model.UsageMessageSpec;

/** The one look of every help page. A command's {@code footer} holds its examples, one to a line. */
final class HelpLayout {
    private static final int WIDTH = 110;

    private HelpLayout() {}

    static void apply(CommandLine root) {
        Choices.list(root);
        Choices.tree(root).forEach(command -> {
            UsageMessageSpec usage = command.getCommandSpec().usageMessage();
            usage.width(WIDTH)
                    .longOptionsMaxWidth(26)
                    .descriptionHeading("%n")
                    .parameterListHeading("%nArguments:%n")
                    .optionListHeading("%nOptions:%n")
                    .commandListHeading("%nCommands:%n")
                    .footerHeading(usage.footer().length == 0 ? "" : "%nExamples:%n")
                    .footer(Arrays.stream(usage.footer())
                            .map(line -> "  " + line)
                            .toArray(String[]::new));
        });
        Map<String, String> codes = new LinkedHashMap<>();
        codes.put(String.valueOf(ExitCode.SUCCESS), "success");
        codes.put(
                String.valueOf(ExitCode.FAILED),
                "the job failed or was cancelled, or the database or server is out of reach");
        codes.put(String.valueOf(ExitCode.BAD_INPUT), "bad usage or input");
        root.getCommandSpec()
                .usageMessage()
                .exitCodeListHeading("%nExit codes:%n")
                .exitCodeList(codes);
    }
}
