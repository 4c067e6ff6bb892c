package io.barcast.market;

import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The days on which a market is shut or closes early, apart from its weekends. */
public interface Holidays {
    boolean isClosed(LocalDate date);

    /** When this trading day ends, if that is before the usual close. */
    @Nullable
    LocalTime earlyClose(LocalDate date);

    /** Holidays that are given date by date. */
    record Listed(Set<LocalDate> closed, Map<LocalDate, LocalTime> earlyCloses) implements Holidays {
        static final Listed NONE = new Listed(Set.of(), Map.of());

        @Override
        public boolean isClosed(LocalDate date) {
            return closed.contains(date);
        }

        @Override
        public @Nullable LocalTime earlyClose(LocalDate date) {
            return earlyCloses.get(date);
        }
    }
}
