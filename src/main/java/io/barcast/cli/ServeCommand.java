package io.barcast.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        description = "Serve the dashboard and the REST API, fire schedules, and work the queue.",
        footer = {"barcast serve", "BARCAST_WORKERS=4 barcast serve --port 9000"})
final class ServeCommand implements Callable<Integer> {
    @Option(names = "--port", paramLabel = "N", description = "Default: 8080; 0 takes any that is free.")
    int port = ServerMain.USUAL_PORT;

    @Override
    public Integer call() {
        return ServerMain.serve(port);
    }
}
