package io.barcast.cli;

import io.quarkus.runtime.annotations.QuarkusMain;
import java.util.ArrayList;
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
        footer = {
            "barcast demo                # the whole round on a generated market",
            "barcast ingest bars/        # load your own files",
            "barcast help run            # one command's options and examples"
        },
        versionProvider = Version.class)
public final class Main {
    private static final List<Class<?>> COMMANDS = List.of(
            DemoCommand.class,
            ServeCommand.class,
            IngestCommand.class,
            LoadsCommand.class,
            BarsCommand.class,
            FeaturesCommand.class,
            HealthCommand.class,
            CoverageCommand.class,
            UniversesCommand.class,
            CalendarsCommand.class,
            ModelsCommand.class,
            ForecastsCommand.class,
            StrategiesCommand.class,
            BacktestsCommand.class,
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
            WorkerCommand.class,
            CompletionCommand.class);

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    public static void main(String... arguments) {
        // Libraries' logs are noise on a command line. Quarkus sets its own levels if it starts.
        Logger.getLogger("").setLevel(Level.OFF);
        // The server's plain forms need no parser, and start sooner without one.
        System.exit(ServerMain.portIn(arguments).map(ServerMain::serve).orElseGet(() -> execute(arguments)));
    }

    static int execute(String... arguments) {
        List<String> words = new ArrayList<>(List.of(arguments));
        if (words.isEmpty() || words.get(0).equals("help")) {
            words.remove("help");
            words.add("--help");
        }
        return parser(words.get(0)).execute(words.toArray(String[]::new));
    }

    /** Reading every command's options takes a tenth of a second, so only the named one is added if there is one. */
    static CommandLine parser(String firstWord) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(type -> type.getAnnotation(Command.class).name().equals(firstWord))
                .toList();
        var parser = new CommandLine(new Main());
        if (!firstWord.matches("-V|--version")) {
            (named.isEmpty() ? COMMANDS : named).forEach(parser::addSubcommand);
        }
        Conversions.register(parser);
        return parser.setExpandAtFiles(false)
                .setParameterExceptionHandler((e, unused) -> Misuse.explain(e))
                .setExecutionExceptionHandler((e, command, parsed) -> ExitCode.explain(e))
                .setExecutionStrategy(parsed -> {
                    if (parsed.asCommandLineList().stream().anyMatch(CommandLine::isUsageHelpRequested)) {
                        Misuse.refuseUnknownCommand(parsed);
                        HelpLayout.apply(parser);
                    }
                    return new CommandLine.RunLast().execute(parsed);
                });
    }
}
