package io.barcast.bars;

import io.barcast.market.Coverage;
import io.barcast.market.Interval;
import io.barcast.market.Symbols;
import io.barcast.support.Table;
import io.barcast.support.Text;
import io.barcast.support.Threads;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How complete the stored bars are, and where they jump. */
public record CoverageReport(BarStore bars, UniverseStore universes) {
    /** {@code absent} lists the symbols that were asked for and have no bars. */
    public record Result(List<Coverage> series, List<String> absent) {
        public String text() {
            String table = Table.of(series)
                    .column("SYMBOL", one -> one.symbol())
                    .column("INTERVAL", one -> one.interval().label())
                    .column("FIRST", one -> one.first())
                    .column("LAST", one -> one.last())
                    .column("BARS", one -> Text.format("%,d", one.bars()))
                    .column("GAPS", one -> Text.format("%,d", one.gaps()))
                    .column("MISSING", one -> Text.format("%,d", one.missing()))
                    .column(
                            "LONGEST GAP",
                            one -> one.longestGaps().stream()
                                    .findFirst()
                                    .map(gap -> gap.bars() + " from " + gap.from())
                                    .orElse(""))
                    .column("MOVES OVER 50%", one -> moves(one))
                    .text();
            return absent.isEmpty() ? table : table + "\nNo bars: " + String.join(", ", absent);
        }

        private static String moves(Coverage one) {
            String first = one.firstMoves().stream()
                    .limit(2)
                    .map(move -> Text.change(move.move()) + " at " + move.timestamp())
                    .collect(Collectors.joining(", "));
            return one.extremeMoves() > 2 ? first + " and " + (one.extremeMoves() - 2) + " more" : first;
        }
    }

    /** Without symbols or a universe, of all that is loaded. */
    public Result of(List<String> symbols, @Nullable String universe, @Nullable Interval interval) {
        SortedSet<String> asked =
                new TreeSet<>(symbols.stream().map(Symbols::normalize).toList());
        if (universe != null) {
            asked.addAll(universes.require(universe).symbols());
        }

        List<StoredSeries> chosen = (interval == null
                        ? bars.all()
                        : bars.at(interval).values())
                .stream()
                        .filter(series -> asked.isEmpty() || asked.contains(series.symbol()))
                        .toList();
        List<Coverage> found = new ArrayList<>();
        Threads.inOrder(
                chosen, BarStore.READERS, series -> bars.loadAdjusted(series, series.span()), (unused, loaded) -> {
                    if (loaded.size() > 0) {
                        found.add(Coverage.of(loaded));
                    }
                });
        found.forEach(one -> asked.remove(one.symbol()));
        return new Result(found, List.copyOf(asked));
    }
}
