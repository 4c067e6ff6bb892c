package io.barcast.barfile;

import io.barcast.market.Bars;
import io.barcast.market.Interval;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Source;
import io.barcast.support.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Keeps the one symbol that a user gives for several files from joining the bars of different stocks. */
final class SharedSymbol {
    private static final String ADVICE =
            "; load them one at a time, or name each file for its ticker and give no symbol";

    private record Span(Source table, Optional<String> ticker, Interval interval, long first, long last) {}

    private final Set<String> tickers = new TreeSet<>();
    private final List<Span> spans = new ArrayList<>();

    void addName(String file) {
        if (SymbolNames.inFileName(file).filter(tickers::add).isPresent() && tickers.size() == 2) {
            throw new InvalidInputException(
                    "symbol", "one symbol would join files that are named for " + Text.some(tickers) + ADVICE);
        }
    }

    /** Files whose names do not show one ticker are taken for parts of one history only if no two overlap. */
    void addBars(Source table, Bars bars) {
        var span = new Span(
                table,
                SymbolNames.inFileName(table.name()),
                bars.interval(),
                bars.time()[0],
                bars.time()[bars.size() - 1]);
        for (Span other : spans) {
            boolean alike = other.table().equals(table)
                    || (span.ticker().isPresent() && span.ticker().equals(other.ticker()));
            if (!alike
                    && other.interval() == span.interval()
                    && other.first() <= span.last()
                    && span.first() <= other.last()) {
                throw new InvalidInputException(
                        "symbol",
                        Text.printable(other.table().name() + " and " + table.name())
                                + " cover the same times, so one symbol may join different stocks" + ADVICE);
            }
        }
        spans.add(span);
    }
}
