package io.barcast.queue;

import io.barcast.db.UnavailableException;
import io.barcast.support.Threads;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Logger;

/** A server's dispatcher, running in the background. */
public final class DispatchLoop implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(DispatchLoop.class.getName());

    private final UUID id = UUID.randomUUID();
    private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(3, Threads.daemon("dispatcher"));
    private final Dispatcher dispatcher;
    private final Dispatchers register;

    public DispatchLoop(Dispatcher dispatcher, Dispatchers register, Duration betweenLaunches) {
        this.dispatcher = dispatcher;
        this.register = register;
        repeat("Announcing this server", () -> register.announce(id), Duration.ofSeconds(3));
        repeat("Tending the queue", dispatcher::tend, Duration.ofMillis(500));
        repeat("Launching workers", dispatcher::launch, betweenLaunches);
    }

    @Override
    public void close() {
        threads.shutdown();
        dispatcher.close();
        register.retire(id);
    }

    /** A round that fails is simply followed by the next. The log has each outage's start and end, not every try. */
    private void repeat(String name, Runnable work, Duration pause) {
        var failing = new AtomicBoolean();
        var unused = threads.scheduleWithFixedDelay(
                () -> {
                    try {
                        work.run();
                        if (failing.getAndSet(false)) {
                            LOG.info(name + " works again");
                        }
                    } catch (RuntimeException e) {
                        if (!failing.getAndSet(true)) {
                            LOG.warning(name + " fails: "
                                    + UnavailableException.behind(e)
                                            .map(Throwable::getMessage)
                                            .orElse(e.toString()));
                        }
                    }
                },
                0,
                pause.toMillis(),
                TimeUnit.MILLISECONDS);
    }
}
