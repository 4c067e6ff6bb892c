package io.barcast.api;

import io.barcast.app.Barcast;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.jdbi.v3.core.JdbiException;

/** The server is ready while it can reach its database. */
@Readiness
@Singleton
public class DatabaseHealth implements HealthCheck {
    private final Barcast barcast;

    DatabaseHealth(Barcast barcast) {
        this.barcast = barcast;
    }

    @Override
    public HealthCheckResponse call() {
        try {
            barcast.database().jdbi().useHandle(handle -> handle.execute("select 1"));
            return HealthCheckResponse.up("database");
        } catch (JdbiException e) {
            return HealthCheckResponse.down("database");
        }
    }
}
