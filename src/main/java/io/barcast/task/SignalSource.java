package io.barcast.task;

import io.barcast.backtest.Signals;
import io.barcast.backtest.Strategy;
import io.barcast.market.Bars;
import io.barcast.model.Forecasts;
import io.barcast.model.Hyperparameters;
import io.barcast.model.Scores;
import io.barcast.store.StoredSeries;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Where a backtest's signals come from: a model, or a file. */
interface SignalSource extends AutoCloseable {
    /** A symbol's bars inside the tested range, and its signals on them. */
    record Tape(Bars bars, Signals signals) {
        /** Signals from the last step's medians. */
        static Tape of(Bars bars, Forecasts made, Hyperparameters settings, Strategy strategy) {
            int median = settings.lastMedian();
            return new Tape(bars, Signals.of(bars, made.time(), i -> made.move(i, median), strategy));
        }
    }

    /**
     * One symbol's tape, or nothing if it has been added to the selection's skipped symbols.
     *
     * @param progress hears what share of this symbol's work is done
     */
    Optional<Tape> read(StoredSeries series, DoubleConsumer progress);

    /** The number of bars that each signal was made from. */
    int lookBack();

    /** How good the forecasts behind the signals were, once all symbols are read. */
    default @Nullable Scores scores() {
        return null;
    }

    default void publish(Handle transaction) {}

    @Override
    default void close() {}
}
