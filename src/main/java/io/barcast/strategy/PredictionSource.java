package io.barcast.strategy;

import io.barcast.backtest.Prediction;
import io.barcast.bars.StoredSeries;
import io.barcast.bars.SymbolSelection;
import io.barcast.market.Bars;
import java.util.List;

/** Where a backtest's calls come from: a model, or a file. */
interface PredictionSource {
    /** The symbols that are traded, and those that are not. */
    SymbolSelection selection();

    /** A symbol's bars inside the tested range. */
    Bars bars(StoredSeries series);

    List<Prediction> calls(Bars bars);

    /** The number of bars that each call was made from. */
    int lookBack();
}
