package io.barcast.barfile;

import io.barcast.market.Interval;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** What the user says about a file that the file may not say itself. */
public record ReadOptions(
        @Nullable String symbol,
        @Nullable ZoneId zone,
        @Nullable Interval interval,
        @Nullable DateOrder dateOrder) {

    public static final ReadOptions NONE = new ReadOptions(null, null, null, null);
}
