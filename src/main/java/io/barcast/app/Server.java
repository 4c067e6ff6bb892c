package io.barcast.app;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.agroal.api.AgroalDataSource;
import io.barcast.access.Access;
import io.barcast.access.Sessions;
import io.barcast.db.Database;
import io.barcast.queue.DispatchLoop;
import io.barcast.queue.QueueFigures;
import io.barcast.queue.Retention;
import io.barcast.queue.schedule.ScheduleSpec;
import io.barcast.strategy.StrategySpec;
import io.barcast.support.Json;
import io.quarkus.arc.ClientProxy;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.config.SmallRyeConfig;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Disposes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/** The server's beans: the application on Quarkus's pool, and the dispatcher that runs while it serves. */
@Singleton
public class Server {
    private final ServerConfig.Source source;
    private Optional<DispatchLoop> dispatching = Optional.empty();

    Server(SmallRyeConfig config) {
        source = (ServerConfig.Source)
                config.getConfigSources(ServerConfig.Source.class).iterator().next();
    }

    void start(@Observes StartupEvent event, Barcast barcast) {
        dispatching = barcast.startDispatching();
    }

    void stop(@Observes ShutdownEvent event) {
        dispatching.ifPresent(DispatchLoop::close);
    }

    @Produces
    @Singleton
    Settings settings() {
        return source.settings;
    }

    @Produces
    @Singleton
    Database database(AgroalDataSource pool) {
        // The proxy is of no use once Quarkus has begun to destroy its beans.
        return new Database(ClientProxy.unwrap(pool), source.address, source.release);
    }

    void close(@Disposes Database database) {
        database.close();
    }

    @Produces
    @Singleton
    Barcast barcast(Settings settings, Database database) {
        Optional<List<ScheduleSpec>> schedules = settings.schedules();
        List<StrategySpec> strategies = settings.strategies();
        Barcast barcast = Barcast.open(settings, () -> database);
        strategies.forEach(strategy -> barcast.strategies().put(strategy, /* unchecked= */ true));
        schedules.ifPresent(barcast.schedules()::applyFile);
        return barcast;
    }

    @Produces
    @Singleton
    Access access(Settings settings) {
        return settings.access();
    }

    @Produces
    @Singleton
    Sessions sessions(Database database, Access access) {
        return new Sessions(database.jdbi(), access);
    }

    @Produces
    @Singleton
    QueueFigures queueFigures(Database database) {
        return new QueueFigures(database.jdbi());
    }

    @Produces
    @Singleton
    Retention retention(Database database, Settings settings) {
        return new Retention(database.jdbi(), settings.logRetention());
    }

    @Produces
    @Singleton
    ObjectMapper json() {
        return Json.MAPPER;
    }
}
