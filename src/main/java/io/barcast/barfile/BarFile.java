package io.barcast.barfile;

import io.barcast.market.Bars;
import io.barcast.market.BarsBuilder;
import io.barcast.market.Cleaning;
import io.barcast.market.Interval;
import io.barcast.support.Source;
import io.barcast.support.Text;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A CSV file of bars, cleaned as it is read. */
public final class BarFile {
    private static final List<Column> PRICES = List.of(Column.OPEN, Column.HIGH, Column.LOW, Column.CLOSE);
    /** Bounds the memory that a file of any size needs, at about 100 MB. */
    private static final int MOST_HELD_BARS = 1_000_000;

    /** {@code rows} counts good and dropped rows alike. */
    public record Summary(Interval interval, long rows, DroppedRows dropped) {}

    private final CsvTable table;
    private final ReadOptions options;
    private final DroppedRows dropped = new DroppedRows();
    private final Map<String, BarsBuilder> held = new TreeMap<>();
    private long rows;
    private long good;

    /** Reads no further than the header, which it checks. */
    public BarFile(Source source, ReadOptions options) {
        this.table = new CsvTable(source, PRICES);
        this.options = options;
        if (!table.has(Column.SYMBOL) && options.symbol() == null) {
            throw table.fault("has no symbol column; name its symbol with --symbol");
        }
    }

    /**
     * Gives the clean bars to {@code sink}; a very large file gives each symbol in several parts. A file can still be
     * refused after that, so the sink must be able to undo its work.
     */
    public Summary read(Consumer<Bars> sink) {
        var spelling = new Spelling(table, options);
        Interval interval = new Timing(table, spelling).interval(options);
        table.scan(row -> {
            rows++;
            try {
                if (take(row, spelling, interval) && ++good % MOST_HELD_BARS == 0) {
                    flush(interval, sink);
                }
            } catch (UnreadableException e) {
                dropped.add(Cleaning.Defect.UNREADABLE, row.line(), String.valueOf(e.getMessage()));
            }
            return true;
        });
        if (rows == 0) {
            throw table.fault("has a header but no bars");
        }
        if (2 * good < rows) {
            throw table.fault("is mostly bad: " + (rows - good) + " of its " + rows + " rows would be dropped, first "
                    + dropped.examples().get(0));
        }
        flush(interval, sink);
        return new Summary(interval, rows, dropped);
    }

    private boolean take(CsvTable.Row row, Spelling spelling, Interval interval) {
        row.checkWidth();
        StampReader.Stamp stamp = spelling.stamp(row);
        String symbol = spelling.symbol(row);
        double open = spelling.number(row, Column.OPEN);
        double high = spelling.number(row, Column.HIGH);
        double low = spelling.number(row, Column.LOW);
        double close = spelling.number(row, Column.CLOSE);
        double volume = table.has(Column.VOLUME) ? spelling.number(row, Column.VOLUME) : 0;
        if (options.symbol() != null && !symbol.equals(options.symbol())) {
            throw table.fault("has " + symbol + " on line " + row.line() + ", but --symbol says " + options.symbol());
        }
        if (interval.isIntraday() && (!stamp.hasTime() || stamp.instant() % interval.seconds() != 0)) {
            throw table.fault("holds " + interval.label() + " bars, but " + Text.quote(row.stamp()) + " on line "
                    + row.line() + " is not the start of one");
        }
        Cleaning.Defect defect = Cleaning.defect(open, high, low, close, volume);
        if (defect != null) {
            dropped.add(defect, row.line(), symbol + " at " + interval.format(stamp.at(interval)));
            return false;
        }
        held.computeIfAbsent(symbol, unused -> new BarsBuilder())
                .add(
                        stamp.at(interval),
                        open,
                        Math.max(high, Math.max(open, close)),
                        Math.min(low, Math.min(open, close)),
                        close,
                        volume);
        return true;
    }

    private void flush(Interval interval, Consumer<Bars> sink) {
        held.forEach((symbol, builder) -> {
            Bars bars = builder.build(symbol, interval);
            dropped.add(Cleaning.Defect.DUPLICATE, builder.size() - bars.size());
            sink.accept(bars);
        });
        held.clear();
    }
}
