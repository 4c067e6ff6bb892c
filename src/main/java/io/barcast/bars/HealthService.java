package io.barcast.bars;

import io.barcast.market.FindingKind;
import io.barcast.market.Interval;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the checks of stored bars have found, whether on a database or through a server. It reads no bars. */
public interface HealthService {
    int MOST_FINDINGS = 1000;

    /** Worst first, and otherwise by symbol. */
    List<SeriesHealth> list(HealthQuery query);

    /** Up to {@link #MOST_FINDINGS} of one symbol. Without an interval, those of all that is loaded. */
    Findings findings(String symbol, @Nullable Interval interval, @Nullable FindingKind kind);
}
