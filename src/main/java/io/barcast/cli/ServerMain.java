package io.barcast.cli;

import io.barcast.api.Serving;
import io.barcast.app.Settings;
import io.barcast.support.ConflictException;
import io.barcast.support.InvalidInputException;
import io.barcast.support.NotFoundException;
import io.quarkus.runtime.Quarkus;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The server's own entry point, which the native executable has. It reaches neither picocli nor DJL. */
public final class ServerMain {
    static final int USUAL_PORT = 8080;

    private static final Pattern ARGUMENTS = Pattern.compile("serve(?: --port[ =](\\d{1,5}))?");

    private ServerMain() {}

    public static void main(String... arguments) {
        Logger.getLogger("").setLevel(Level.OFF);
        System.exit(portIn(arguments)
                .map(ServerMain::serve)
                .orElseGet(
                        () -> ExitCode.explain(new InvalidInputException("this build takes only: serve [--port N]"))));
    }

    /** Empty unless the arguments are {@code serve}, with or without a port. */
    static Optional<Integer> portIn(String... arguments) {
        Matcher words = ARGUMENTS.matcher(String.join(" ", arguments));
        return words.matches()
                ? Optional.of(words.group(1) == null ? USUAL_PORT : Integer.parseInt(words.group(1)))
                : Optional.empty();
    }

    /** Serves until the process is told to stop, and returns its exit code. */
    static int serve(int port) {
        try {
            requireFree(new Settings(System.getenv()).host(), port);
        } catch (InvalidInputException e) {
            return ExitCode.explain(e);
        }
        System.setProperty("quarkus.http.port", Integer.toString(port));
        var exitCode = new AtomicInteger();
        Quarkus.run(
                Serving.class,
                (code, failure) -> exitCode.set(failure == null ? code : ExitCode.explain(unwrap(failure))));
        return exitCode.get();
    }

    /** Without this, a server that cannot listen would first migrate the database and claim jobs. */
    private static void requireFree(String host, int port) {
        InvalidInputException.requireBetween("--port", port, 0, 65_535);
        try {
            new ServerSocket(port, 1, InetAddress.getByName(host)).close();
        } catch (IOException e) {
            throw new InvalidInputException("--port", "cannot listen on " + host + ":" + port + ": " + e.getMessage());
        }
    }

    /** Quarkus wraps whatever stops its start. */
    private static Throwable unwrap(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof InvalidInputException
                    || cause instanceof ConflictException
                    || cause instanceof NotFoundException) {
                return cause;
            }
        }
        return failure;
    }
}
