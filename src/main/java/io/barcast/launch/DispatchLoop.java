package io.barcast.launch;

import io.barcast.job.Dispatchers;
import io.barcast.support.Threads;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Logger;

/** A server's dispatcher, running in the background. */
public final class DispatchLoop implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(DispatchLoop.class.getName());
    private static final long TICK_MILLIS = 200;
    private static final long ANNOUNCE_MILLIS = 3000;

    private final UUID id = UUID.randomUUID();
    private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(2, Threads.daemon("dispatcher"));
    private final AtomicBoolean failing = new AtomicBoolean();
    private final Dispatcher dispatcher;
    private final Dispatchers register;

    public DispatchLoop(Dispatcher dispatcher, Dispatchers register) {
        this.dispatcher = dispatcher;
        this.register = register;
        repeat(() -> register.announce(id), ANNOUNCE_MILLIS);
        repeat(dispatcher::tick, TICK_MILLIS);
    }

    @Override
    public void close() {
        threads.shutdown();
        dispatcher.close();
        register.retire(id);
    }

    private void repeat(Runnable work, long millis) {
        var unused = threads.scheduleWithFixedDelay(
                () -> {
                    try {
                        work.run();
                        if (failing.getAndSet(false)) {
                            LOG.info("Dispatching has resumed");
                        }
                    } catch (RuntimeException e) {
                        if (!failing.getAndSet(true)) {
                            LOG.warning("Dispatching is paused: " + e);
                        }
                    }
                },
                0,
                millis,
                TimeUnit.MILLISECONDS);
    }
}
