package io.barcast.app;

import io.barcast.access.Access;
import io.barcast.db.Address;
import io.barcast.db.Home;
import io.barcast.queue.JobKind;
import io.barcast.queue.kubernetes.ClusterSettings;
import io.barcast.queue.local.ProcessLauncher;
import io.barcast.queue.schedule.ScheduleSpec;
import io.barcast.queue.worker.Worker;
import io.barcast.strategy.StrategySpec;
import io.barcast.support.Environment;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Labelled;
import io.barcast.tensor.Compute;
import io.barcast.tensor.DeviceKind;
import io.barcast.tensor.Precision;
import io.barcast.tensor.Torch;
import java.io.File;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Barcast's configuration, all of which comes from {@code BARCAST_} environment variables. */
public final class Settings {
    private final Environment environment;

    public Settings(Map<String, String> variables) {
        this.environment = new Environment(Map.copyOf(variables));
    }

    public Home home() {
        return new Home(environment
                .text("BARCAST_HOME")
                .map(Path::of)
                .orElse(Path.of(environment.text("HOME").orElse(System.getProperty("user.home")), ".barcast"))
                .toAbsolutePath());
    }

    /** Empty for the embedded database. */
    public Optional<Address> database() {
        return environment
                .requiredInKubernetes("BARCAST_DB_URL")
                .map(url -> Address.parse(
                        url,
                        environment.text("BARCAST_DB_USER").orElse(null),
                        environment.text("BARCAST_DB_PASSWORD").orElse(null)));
    }

    public Access access() {
        return Access.from(environment, home());
    }

    public Optional<Path> tokenFile() {
        return Access.tokenFile(environment, home());
    }

    /** The server that the job commands talk to, in place of a database. */
    public Optional<URI> server() {
        return environment.url("BARCAST_URL");
    }

    public String serverToken() {
        return environment
                .text("BARCAST_TOKEN")
                .orElseThrow(() -> new InvalidInputException("BARCAST_TOKEN", "is required with BARCAST_URL"));
    }

    public String host() {
        return environment.text("BARCAST_HOST").orElse(environment.inKubernetes() ? "0.0.0.0" : "127.0.0.1");
    }

    public boolean logsJson() {
        return label("BARCAST_LOG_FORMAT", LogFormat.class).orElse(LogFormat.TEXT) == LogFormat.JSON;
    }

    /** Present if a server's workers are Kubernetes Jobs. */
    public Optional<ClusterSettings> cluster() {
        return environment.file("BARCAST_KUBERNETES", in -> ClusterSettings.read(in, JobCatalog.TYPES));
    }

    public Optional<List<ScheduleSpec>> schedules() {
        return environment.file("BARCAST_SCHEDULES", in -> ScheduleSpec.readAll(in, JobCatalog.TYPES));
    }

    /** Those that stand beside the schedules in their file. */
    public List<StrategySpec> strategies() {
        return environment.file("BARCAST_SCHEDULES", StrategySpec::readAll).orElse(List.of());
    }

    /** How many jobs run at once: on this server, or in the cluster. */
    public int workers() {
        return environment
                .count("BARCAST_WORKERS", 0)
                .orElse(environment.text("BARCAST_KUBERNETES").isPresent() ? 20 : 2);
    }

    public Map<JobKind, Integer> limits() {
        return environment
                .parsed("BARCAST_LIMITS", text -> {
                    Map<JobKind, Integer> limits = new HashMap<>();
                    for (String pair : text.split(",", -1)) {
                        String[] parts = pair.split("=", -1);
                        if (parts.length != 2) {
                            throw new InvalidInputException("must look like train=1,backtest=4");
                        }
                        limits.put(JobCatalog.TYPES.named(parts[0]).kind(), Environment.count(0, parts[1].strip()));
                    }
                    return limits;
                })
                .orElse(Map.of());
    }

    public Duration logRetention() {
        return Duration.ofDays(environment.count("BARCAST_LOG_DAYS", 1).orElse(30));
    }

    /** What the settings ask of a worker's hardware; null leaves the choice to it. */
    private record Hardware(
            @Nullable DeviceKind device,
            @Nullable Precision precision,
            @Nullable Integer threads) {}

    /** Checks the settings now; the supplier loads libtorch. */
    public Supplier<Compute> compute() {
        Hardware asked = hardware();
        return () -> Torch.choose(asked.device(), asked.precision(), asked.threads());
    }

    /** A worker would find a wrong setting only after its job had been recorded. */
    void checkForWorkers() {
        hardware();
        checkpointPause();
    }

    private Hardware hardware() {
        var asked = new Hardware(
                label("BARCAST_DEVICE", DeviceKind.class).orElse(null),
                label("BARCAST_PRECISION", Precision.class).orElse(null),
                environment.count("BARCAST_THREADS", 1).orElse(null));
        InvalidInputException.requireBetween("BARCAST_THREADS", asked.threads(), 1, 1024);
        return asked;
    }

    private Duration checkpointPause() {
        return Duration.ofSeconds(
                environment.count("BARCAST_CHECKPOINT_SECONDS", 0).orElse(120));
    }

    private <E extends Labelled> Optional<E> label(String name, Class<E> type) {
        return environment.parsed(name, text -> Labelled.parse(type, text));
    }

    public Worker.Setup worker(Consumer<String> echo) {
        return new Worker.Setup(
                environment
                        .text("BARCAST_WORKER_NAME")
                        .orElse("process " + ProcessHandle.current().pid()),
                compute(),
                checkpointPause(),
                echo,
                environment,
                JobCatalog.TYPES);
    }

    Environment environment() {
        return environment;
    }

    /** How a worker's JVM starts: on the classes that this one runs, and without the API's secrets. */
    ProcessLauncher.Program workerProgram() {
        List<String> command = new ArrayList<>(environment.words("BARCAST_WORKER_COMMAND"));
        if (command.isEmpty()) {
            String javaHome = System.getProperty("java.home");
            if (javaHome == null) {
                throw new InvalidInputException(
                        "BARCAST_WORKER_COMMAND", "a native server needs this or BARCAST_KUBERNETES to start workers");
            }
            command.addAll(List.of(
                    Path.of(javaHome, "bin", "java").toString(), "-XX:+UseSerialGC", "-XX:MaxRAMPercentage=50"));
            command.addAll(environment.words("BARCAST_WORKER_JAVA_OPTIONS"));
            command.addAll(application());
        }
        Map<String, String> variables = new HashMap<>(environment.variables());
        variables
                .keySet()
                .removeAll(Set.of(
                        "BARCAST_TOKEN",
                        "BARCAST_VIEWER_TOKEN",
                        "BARCAST_OIDC_CLIENT_SECRET",
                        "BARCAST_URL",
                        "BARCAST_LOG_FORMAT"));
        return new ProcessLauncher.Program(command, variables);
    }

    /** The launcher script's quick way in, if it started this JVM, or else this JVM's own. */
    private static List<String> application() {
        String launchFile = System.getProperty("barcast.launch");
        String classPath = System.getProperty("java.class.path");
        if (launchFile != null) {
            return List.of("@" + launchFile);
        }
        if (classPath.endsWith("quarkus-run.jar")) {
            return List.of("-jar", classPath);
        }
        return List.of("-cp", classPath.endsWith("-dev.jar") ? reloadedClassPath() : classPath, "io.barcast.cli.Main");
    }

    /** In Quarkus's development mode, only the class loader knows where the classes and the libraries are. */
    private static String reloadedClassPath() {
        Stream<URL> libraries = Settings.class.getClassLoader().resources("META-INF/MANIFEST.MF");
        return Stream.concat(
                        Stream.of(Settings.class
                                .getProtectionDomain()
                                .getCodeSource()
                                .getLocation()),
                        libraries)
                .map(url -> Path.of(URI.create(url.toString().replaceAll("^jar:|!/.*", "")))
                        .toString())
                .collect(Collectors.joining(File.pathSeparator));
    }

    private enum LogFormat implements Labelled {
        TEXT,
        JSON
    }
}
