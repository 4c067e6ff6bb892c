package io.barcast.api;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.barcast.app.Barcast;
import io.barcast.app.Settings;
import io.barcast.launch.DispatchLoop;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Starts Quarkus around an application that is already open, so that bad settings get a plain message first. */
@Singleton
public class Server {
    private record Opened(Barcast barcast, Token token, int workers) {}

    private static final AtomicReference<Opened> OPENED = new AtomicReference<>();

    private @Nullable DispatchLoop dispatching;

    /** Serves until the process is told to stop, and then ends it. */
    public static void run(Settings settings, int port) {
        var token = new Token(settings.token());
        int workers = settings.workers();
        requireFree(settings.host(), port);
        System.setProperty("quarkus.http.host", settings.host());
        System.setProperty("quarkus.http.port", Integer.toString(port));
        OPENED.set(new Opened(Barcast.open(settings), token, workers));
        Quarkus.run();
    }

    private static void requireFree(String host, int port) {
        InvalidInputException.requireBetween("--port", port, 0, 65_535);
        try {
            new ServerSocket(port, 1, InetAddress.getByName(host)).close();
        } catch (IOException e) {
            throw new InvalidInputException("--port", "cannot listen on " + host + ":" + port + ": " + e.getMessage());
        }
    }

    @Produces
    @Singleton
    Barcast barcast() {
        return opened().barcast();
    }

    @Produces
    @Singleton
    Token token() {
        return opened().token();
    }

    @Produces
    @Singleton
    ObjectMapper json() {
        return Json.MAPPER;
    }

    void start(@Observes StartupEvent event) {
        if (opened().workers() > 0) {
            dispatching = opened().barcast().startDispatching(opened().workers());
        }
    }

    void stop(@Observes ShutdownEvent event) {
        try (Barcast unused = opened().barcast()) {
            if (dispatching != null) {
                dispatching.close();
            }
        }
    }

    private static Opened opened() {
        return requireNonNull(OPENED.get(), "the server is started by 'barcast serve'");
    }
}
