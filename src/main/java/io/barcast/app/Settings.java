package io.barcast.app;

import io.barcast.db.Address;
import io.barcast.db.Home;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Labelled;
import io.barcast.tensor.Compute;
import io.barcast.tensor.DeviceKind;
import io.barcast.tensor.Precision;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** Barcast's configuration, all of which comes from {@code BARCAST_} environment variables. */
public final class Settings {
    private final Map<String, String> environment;

    public Settings(Map<String, String> environment) {
        this.environment = Map.copyOf(environment);
    }

    public Home home() {
        return new Home(text("BARCAST_HOME")
                .map(Path::of)
                .orElse(Path.of(text("HOME").orElse(System.getProperty("user.home")), ".barcast"))
                .toAbsolutePath());
    }

    /** Empty for the embedded database. */
    public Optional<Address> database() {
        return requiredInKubernetes("BARCAST_DB_URL")
                .map(url -> Address.parse(
                        url,
                        text("BARCAST_DB_USER").orElse(null),
                        text("BARCAST_DB_PASSWORD").orElse(null)));
    }

    public String token() {
        return requiredInKubernetes("BARCAST_TOKEN").orElseGet(() -> home().secret("token"));
    }

    /** The server that the job commands talk to, in place of a database. */
    public Optional<URI> server() {
        return parsed("BARCAST_URL", url -> {
            if (!url.matches("https?://[\\w.:\\[\\]-]+(/[\\w./~-]*)?")) {
                throw new InvalidInputException("must look like http://host:8080");
            }
            return URI.create(url.replaceFirst("/*$", "/"));
        });
    }

    public String serverToken() {
        return text("BARCAST_TOKEN")
                .orElseThrow(() -> new InvalidInputException("BARCAST_TOKEN", "is required with BARCAST_URL"));
    }

    public String host() {
        return text("BARCAST_HOST").orElse(inKubernetes() ? "0.0.0.0" : "127.0.0.1");
    }

    /** How many jobs a server works at once. */
    public int workers() {
        return count("BARCAST_WORKERS", 0).orElse(2);
    }

    /** Checks the settings now; the supplier loads libtorch. */
    public Supplier<Compute> compute() {
        DeviceKind device = parsed("BARCAST_DEVICE", text -> Labelled.parse(DeviceKind.class, text))
                .orElse(null);
        Precision precision = parsed("BARCAST_PRECISION", text -> Labelled.parse(Precision.class, text))
                .orElse(null);
        Integer threads = count("BARCAST_THREADS", 1).orElse(null);
        return () -> Compute.choose(device, precision, threads);
    }

    /** The command that starts a worker's JVM on the classes that this one runs. */
    List<String> workerCommand() {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:MaxRAMPercentage=50"));
        text("BARCAST_WORKER_JAVA_OPTIONS").ifPresent(options -> command.addAll(List.of(options.split("\\s+", -1))));
        String classPath = System.getProperty("java.class.path");
        command.addAll(
                classPath.endsWith("quarkus-run.jar")
                        ? List.of("-jar", classPath)
                        : List.of("-cp", classPath, "io.barcast.cli.Main"));
        return command;
    }

    /** A worker has no use for the API's token. */
    Map<String, String> workerEnvironment() {
        Map<String, String> child = new HashMap<>(environment);
        child.keySet().removeAll(Set.of("BARCAST_TOKEN", "BARCAST_URL"));
        return child;
    }

    private boolean inKubernetes() {
        return text("KUBERNETES_SERVICE_HOST").isPresent();
    }

    private Optional<String> requiredInKubernetes(String name) {
        InvalidInputException.require(
                !inKubernetes() || text(name).isPresent(),
                name,
                "is required in Kubernetes, where a pod's files do not last");
        return text(name);
    }

    private Optional<Integer> count(String name, int least) {
        return parsed(name, text -> {
            if (!text.matches("\\d{1,3}") || Integer.parseInt(text) < least) {
                throw new InvalidInputException("must be a whole number from " + least + " to 999");
            }
            return Integer.valueOf(text);
        });
    }

    private <T> Optional<T> parsed(String name, Function<String, T> parser) {
        try {
            return text(name).map(parser);
        } catch (InvalidInputException e) {
            throw e.under(name);
        }
    }

    private Optional<String> text(String name) {
        return Optional.ofNullable(environment.get(name)).map(String::strip).filter(value -> !value.isEmpty());
    }
}
