package io.barcast.cli;

import io.barcast.api.Server;
import io.barcast.app.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Serve the REST API, and work the queue.")
final class ServeCommand implements Runnable {
    @Option(names = "--port", paramLabel = "N", description = "Default: 8080.")
    int port = 8080;

    @Override
    public void run() {
        Server.run(new Settings(System.getenv()), port);
    }
}
