package io.barcast.cli;

import io.barcast.api.Server;
import io.barcast.app.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        description = "Serve the dashboard and the REST API, fire schedules, and work the queue.",
        footer = {"barcast serve", "BARCAST_WORKERS=4 barcast serve --port 9000"})
final class ServeCommand implements Runnable {
    @Option(names = "--port", paramLabel = "N", description = "Default: 8080; 0 takes any that is free.")
    int port = 8080;

    @Override
    public void run() {
        Server.run(new Settings(System.getenv()), port);
    }
}
