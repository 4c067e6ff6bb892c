package io.barcast.cli;

import io.barcast.app.Barcast;
import io.barcast.app.Settings;
import io.barcast.bars.MarketService;
import io.barcast.client.RemoteApi;
import io.barcast.client.RemoteBacktests;
import io.barcast.client.RemoteExports;
import io.barcast.client.RemoteForecasts;
import io.barcast.client.RemoteJobs;
import io.barcast.client.RemoteMarket;
import io.barcast.client.RemoteModels;
import io.barcast.client.RemoteSchedules;
import io.barcast.client.RemoteStrategies;
import io.barcast.queue.JobService;
import io.barcast.queue.schedule.ScheduleService;
import io.barcast.report.ExportService;
import io.barcast.strategy.BacktestService;
import io.barcast.strategy.ForecastService;
import io.barcast.strategy.StrategyService;
import io.barcast.support.InvalidInputException;
import io.barcast.training.ModelService;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** What one command has opened. It is closed when the command ends, or when a signal ends it. */
final class Session implements AutoCloseable {
    private static final AtomicBoolean EXITING = new AtomicBoolean();

    private final Settings settings = new Settings(System.getenv());
    private final Deque<Runnable> cleanUps = new ArrayDeque<>();
    private @Nullable Barcast barcast;

    Session() {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            EXITING.set(true);
            close();
        }));
    }

    static boolean isExiting() {
        return EXITING.get();
    }

    Settings settings() {
        return settings;
    }

    /** The remote server if one is configured, or else the database. */
    JobService jobs() {
        return remote().<JobService>map(RemoteJobs::new).orElseGet(() -> local().jobs());
    }

    ScheduleService schedules() {
        return remote().<ScheduleService>map(RemoteSchedules::new).orElseGet(() -> local().schedules());
    }

    ExportService exports() {
        return remote().<ExportService>map(RemoteExports::new).orElseGet(() -> local().exports());
    }

    ForecastService forecasts() {
        return remote().<ForecastService>map(RemoteForecasts::new).orElseGet(() -> local().forecasts());
    }

    StrategyService strategies() {
        return remote().<StrategyService>map(RemoteStrategies::new).orElseGet(() -> local().strategies());
    }

    MarketService market() {
        return remote().<MarketService>map(RemoteMarket::new).orElseGet(() -> local().market());
    }

    ModelService models() {
        return remote().<ModelService>map(RemoteModels::new).orElseGet(() -> local().models());
    }

    BacktestService backtests() {
        return remote().<BacktestService>map(RemoteBacktests::new).orElseGet(() -> local().backtests());
    }

    private Optional<RemoteApi> remote() {
        return settings.server().map(url -> new RemoteApi(url, settings.serverToken()));
    }

    synchronized Barcast local() {
        if (barcast == null) {
            requireNoServer();
            barcast = Barcast.open(settings);
            onClose(barcast::close);
        }
        return barcast;
    }

    void requireNoServer() {
        InvalidInputException.require(
                settings.server().isEmpty(), "BARCAST_URL", "is set, but this command works on a database; unset it");
    }

    /** Clean-ups run last in, first out. */
    synchronized void onClose(Runnable cleanUp) {
        cleanUps.push(cleanUp);
    }

    @Override
    public synchronized void close() {
        while (!cleanUps.isEmpty()) {
            try {
                cleanUps.pop().run();
            } catch (RuntimeException e) {
                // The later ones must still run, and leases put right whatever this one could not.
                System.err.println("barcast: while closing: " + e.getMessage());
            }
        }
    }
}
