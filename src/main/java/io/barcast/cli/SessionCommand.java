package io.barcast.cli;

import java.io.IOException;
import java.util.concurrent.Callable;

/** A command that works within a {@link Session}. */
abstract class SessionCommand implements Callable<Integer> {
    /** Returns the exit code. */
    abstract int run(Session session) throws IOException;

    @Override
    public final Integer call() throws IOException {
        try (var session = new Session()) {
            return run(session);
        }
    }
}
