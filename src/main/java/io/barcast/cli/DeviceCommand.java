package io.barcast.cli;

import io.barcast.app.Settings;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(
        name = "device",
        description = "Show the device, precision and threads that a worker here would use.",
        footer = {"barcast device", "BARCAST_PRECISION=float32 barcast device"})
final class DeviceCommand implements Callable<Integer> {
    @Override
    public Integer call() throws IOException {
        return Output.print(new Settings(System.getenv()).compute().get().toString());
    }
}
