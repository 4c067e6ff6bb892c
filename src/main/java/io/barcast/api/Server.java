package io.barcast.api;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.barcast.app.Access;
import io.barcast.app.Barcast;
import io.barcast.app.Settings;
import io.barcast.queue.DispatchLoop;
import io.barcast.queue.Retention;
import io.barcast.queue.schedule.ScheduleSpec;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** Starts Quarkus around an application that is already open, so that bad settings get a plain message first. */
@Singleton
public class Server {
    private record Opened(
            Settings settings,
            Barcast barcast,
            Access access,
            Retention retention,
            Optional<DispatchLoop> dispatching) {}

    private static final AtomicReference<Opened> OPENED = new AtomicReference<>();

    /** Serves until the process is told to stop, and then ends it. */
    public static void run(Settings settings, int port) {
        Access access = settings.access();
        Optional<List<ScheduleSpec>> schedules = settings.schedules();
        requireFree(settings.host(), port);
        System.setProperty("quarkus.http.host", settings.host());
        System.setProperty("quarkus.http.port", Integer.toString(port));
        System.setProperty("quarkus.log.console.json.enabled", Boolean.toString(settings.logsJson()));
        System.setProperty("quarkus.log.category.\"io.quarkus\".level", "WARN");
        Barcast barcast = Barcast.open(settings);
        try {
            schedules.ifPresent(barcast.schedules()::applyFile);
            var retention = new Retention(barcast.database().jdbi(), settings.logRetention());
            OPENED.set(new Opened(settings, barcast, access, retention, barcast.startDispatching()));
        } catch (RuntimeException e) {
            barcast.close();
            throw e;
        }
        Quarkus.run(Serving.class);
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
    Access access() {
        return opened().access();
    }

    @Produces
    @Singleton
    Retention retention() {
        return opened().retention();
    }

    @Produces
    @Singleton
    ObjectMapper json() {
        return Json.MAPPER;
    }

    void stop(@Observes ShutdownEvent event) {
        try (Barcast unused = opened().barcast()) {
            opened().dispatching().ifPresent(DispatchLoop::close);
        }
    }

    static Settings settings() {
        return opened().settings();
    }

    private static Opened opened() {
        return requireNonNull(OPENED.get(), "the server is started by 'barcast serve'");
    }
}
