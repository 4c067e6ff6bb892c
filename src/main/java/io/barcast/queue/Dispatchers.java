package io.barcast.queue;

import java.util.UUID;
import org.jdbi.v3.core.Jdbi;

/** Which servers are taking jobs from the queue. */
public final class Dispatchers {
    private final Jdbi jdbi;

    public Dispatchers(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    /** Must be repeated every few seconds. */
    public void announce(UUID id) {
        jdbi.useHandle(handle -> handle.execute("""
                insert into dispatcher (id, alive_until) values (?, now() + interval '10 seconds')
                on conflict (id) do update set alive_until = excluded.alive_until
                """, id));
    }

    public void retire(UUID id) {
        jdbi.useHandle(handle -> handle.execute("delete from dispatcher where id = ? or alive_until < now()", id));
    }

    public boolean anyAlive() {
        return jdbi.withHandle(
                handle -> handle.select("select exists (select from dispatcher where alive_until > now())")
                        .mapTo(Boolean.class)
                        .one());
    }
}
