package io.barcast.task;

import io.barcast.backtest.Call;
import io.barcast.market.Bars;
import io.barcast.store.StoredSeries;
import java.util.List;

/** Where a backtest's calls come from: a model, or a file. */
interface CallSource {
    /** The symbols that are traded, and those that are not. */
    Selection selection();

    /** A symbol's bars inside the tested range. */
    Bars bars(StoredSeries series);

    List<Call> calls(Bars bars);

    /** The number of bars that each call was made from. */
    int lookBack();
}
