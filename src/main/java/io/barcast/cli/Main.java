package io.barcast.cli;

import io.barcast.barfile.DateOrder;
import io.barcast.barfile.NumberStyle;
import io.barcast.barfile.Stamps;
import io.barcast.job.JobKind;
import io.barcast.job.JobState;
import io.barcast.market.Interval;
import io.barcast.model.Preset;
import io.barcast.report.Export;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Labelled;
import io.barcast.support.Text;
import io.quarkus.runtime.annotations.QuarkusMain;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code barcast} command. */
@QuarkusMain
@Command(
        name = "barcast",
        description = "Trains quantile forecasters on stock bars, forecasts and backtests, as durable jobs.",
        footer = "%nExit codes: 0 success, 1 the job failed, 2 bad usage or input.",
        synopsisSubcommandLabel = "COMMAND")
public final class Main {
    private static final List<Class<?>> COMMANDS = List.of(
            DemoCommand.class,
            ServeCommand.class,
            IngestCommand.class,
            BarsCommand.class,
            FeaturesCommand.class,
            CoverageCommand.class,
            UniversesCommand.class,
            RunCommand.class,
            SubmitCommand.class,
            JobsCommand.class,
            JobCommand.class,
            LogsCommand.class,
            CancelCommand.class,
            RetryCommand.class,
            ExportCommand.class,
            SchedulesCommand.class,
            DeviceCommand.class,
            DbCommand.class,
            WorkerCommand.class);

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    public static void main(String... arguments) {
        // Libraries' logs are noise on a command line. Quarkus sets its own levels if it starts.
        Logger.getLogger("").setLevel(Level.OFF);
        var commands = withSubcommands(arguments.length == 0 ? "" : arguments[0])
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((e, unused) -> misuse(e))
                .setExecutionExceptionHandler((e, command, parsed) -> ExitCode.explain(e));
        registerLabels(
                commands,
                List.of(
                        Interval.class,
                        Preset.class,
                        DateOrder.class,
                        NumberStyle.class,
                        Stamps.class,
                        JobState.class,
                        JobKind.class,
                        Export.class));
        System.exit(commands.execute(arguments.length == 0 ? new String[] {"--help"} : arguments));
    }

    /** Reading every command's options takes a tenth of a second, so only the named one is added if there is one. */
    private static CommandLine withSubcommands(String name) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(type -> type.getAnnotation(Command.class).name().equals(name))
                .toList();
        var commands = new CommandLine(new Main());
        (named.isEmpty() ? COMMANDS : named).forEach(commands::addSubcommand);
        return commands;
    }

    private static int misuse(CommandLine.ParameterException e) {
        System.err.println("barcast: " + Text.printable(String.valueOf(e.getMessage())));
        CommandLine.UnmatchedArgumentException.printSuggestions(e, System.err);
        System.err.println("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return ExitCode.BAD_INPUT;
    }

    private static void registerLabels(CommandLine commands, List<Class<? extends Labelled>> types) {
        types.forEach(type -> registerLabels(commands, type));
    }

    private static <E extends Labelled> void registerLabels(CommandLine commands, Class<E> type) {
        commands.registerConverter(type, text -> {
            try {
                return Labelled.parse(type, text);
            } catch (InvalidInputException e) {
                throw new CommandLine.TypeConversionException(e.getMessage());
            }
        });
    }
}
