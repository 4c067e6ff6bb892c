package io.barcast.strategy;

import io.barcast.support.Download;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What users do with strategies, whether on a database or through a server. A {@code book} of null is the present one. */
public interface StrategyService {
    List<Strategy> list();

    Strategy get(String name, @Nullable Integer book);

    /**
     * Adds or replaces it. If it has changed and has had a night, its book is closed and kept, and a new one is opened.
     *
     * @param unchecked whether its model and bars may be yet to come, as on a new installation
     */
    Strategy put(StrategySpec spec, boolean unchecked);

    /** Throws what {@link #put} would, and changes nothing. */
    void check(StrategySpec spec);

    void delete(String name);

    Download csv(String name, @Nullable Integer book, Strategy.File file);
}
