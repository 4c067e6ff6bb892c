package io.barcast.barfile;

import static java.util.Objects.requireNonNullElse;

import io.barcast.market.Cleaning;
import io.barcast.market.CorporateAction;
import io.barcast.market.Delivery;
import io.barcast.market.Interval;
import io.barcast.support.Source;
import io.barcast.support.Text;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** A text file of bars, cleaned as it is read, or of splits and dividends. */
public final class BarFile {
    /** Bounds the memory that a file of any size needs, at about 120 MB. */
    private static final int MOST_HELD_BARS = 1_000_000;
    /** With few symbols in hand, bars are passed on sooner, so that they are written while the next ones are read. */
    private static final int BARS_WORTH_PASSING = 50_000;

    /** The reading's {@code rows} counts good and dropped rows alike. */
    public record Summary(Reading reading, DroppedRows dropped, List<CorporateAction> actions) {}

    private final CsvTable table;
    private final ReadOptions options;
    private final long now;
    private final boolean takesGivenSymbol;
    private final DroppedRows dropped = new DroppedRows();
    private final Map<String, HeldBars> held = new TreeMap<>();
    private int heldBars;
    private long rows;
    private @Nullable String period;
    private @Nullable String firstBar;
    private LocalDate firstDate = LocalDate.MAX;
    private LocalDate lastDate = LocalDate.MIN;
    private String lastSymbol = "";
    private @Nullable HeldBars lastHeld;

    /** Reads no further than the header, which it checks. A bar that has not ended by {@code now} is dropped. */
    public BarFile(Source source, ReadOptions options, Instant now) {
        this.table = new CsvTable(
                source, options.columns(), found -> ActionRows.fits(found) ? List.of() : Column.missingPrices(found));
        this.options = options;
        this.now = now.getEpochSecond();
        this.takesGivenSymbol = Spelling.fileSymbol(table, options) != null && options.symbol() != null;
    }

    /** Whether its rows name no symbol, and get the one that the user gave. */
    boolean takesGivenSymbol() {
        return takesGivenSymbol;
    }

    /**
     * Gives the clean bars to {@code sink}; a large file gives each symbol in several parts. A file can still be
     * refused after that, so the sink must be able to undo its work.
     */
    public Summary read(Consumer<Delivery> sink) {
        var spelling = new Spelling(table, options);
        var actions = new ActionRows(table, spelling);
        if (!table.has(Column.CLOSE)) {
            List<CorporateAction> listed = actions.readTable();
            listed.forEach(action -> cover(action.date()));
            return summary(spelling, null, listed);
        }
        BarTimes times = new Timing(table, spelling, options).times();
        table.scan(row -> {
            try {
                take(row, spelling, times, actions, sink);
            } catch (UnreadableException e) {
                if (row.repeatsHeader()) {
                    return true;
                }
                row.markFaulty();
                dropped.add(Cleaning.Defect.UNREADABLE, row.line(), String.valueOf(e.getMessage()));
            }
            rows++;
            return true;
        });
        if (rows == 0) {
            throw table.fault("has a header but no bars");
        }
        List<Delivery> last = release(spelling, times);
        dropped.judge(table, rows);
        times.finish();
        last.forEach(sink);
        return summary(spelling, times.interval(), actions.takenFromBars());
    }

    private void take(
            CsvTable.Row row, Spelling spelling, BarTimes times, ActionRows actions, Consumer<Delivery> sink) {
        row.checkWidth();
        Stamp stamp = spelling.stamp(row);
        String symbol = spelling.symbol(row);
        double open = spelling.price(row, Column.OPEN);
        double high = spelling.price(row, Column.HIGH);
        double low = spelling.price(row, Column.LOW);
        double close = spelling.price(row, Column.CLOSE);
        double volume = spelling.number(row, Column.VOLUME);
        if (Double.isNaN(volume) && !row.stopsBefore(Column.VOLUME)) {
            volume = 0;
        }
        checkKind(row, symbol);
        if (table.has(Column.SPLIT) || table.has(Column.DIVIDEND)) {
            actions.takeFromBar(row, symbol, stamp.date(spelling.calendar(symbol)));
        }
        long time = times.of(row, symbol, stamp);
        Cleaning.Defect defect = Cleaning.defect(open, high, low, close, volume);
        double factor = defect == null ? factor(row, spelling, close) : Double.NaN;
        if (factor > 0) {
            double adjusted = factor * close;
            defect = Cleaning.defect(adjusted, adjusted, adjusted, adjusted, volume);
        }
        if (defect == null && times.isUnfinished(symbol, stamp, time, now)) {
            defect = Cleaning.Defect.UNFINISHED;
        }
        if (defect != null) {
            if (defect.isFault()) {
                row.markFaulty();
            }
            dropped.add(defect, row.line(), symbol + " at " + times.interval().format(time));
            return;
        }
        if (firstBar == null) {
            firstBar = times.interval().format(time) + "," + symbol
                    + DoubleStream.of(open, high, low, close, volume)
                            .mapToObj(Text::number)
                            .collect(Collectors.joining(",", ",", ""));
        }
        holder(symbol, spelling, times, sink)
                .next(row.line(), factor)
                .add(
                        time,
                        open,
                        Math.max(high, Math.max(open, close)),
                        Math.min(low, Math.min(open, close)),
                        close,
                        volume);
        heldBars++;
    }

    /** A row of another symbol or interval than the file is taken for refuses the file. */
    private void checkKind(CsvTable.Row row, String symbol) {
        String given = options.symbol();
        if (given != null && !symbol.equals(given) && !symbol.equals(SymbolNames.normalize(given))) {
            throw table.ask(
                    "symbol",
                    "has " + symbol + " on line " + row.line() + ", but the symbol given is " + given,
                    "give none for a file that names its own");
        }
        String stated = row.get(Column.INTERVAL);
        period = requireNonNullElse(period, stated);
        if (!stated.equals(period) && !stated.isEmpty() && !period.isEmpty()) {
            throw table.fault("mixes the intervals " + Text.quote(period) + " and " + Text.quote(stated) + " (line "
                    + row.line() + "); make a file of each");
        }
    }

    private double factor(CsvTable.Row row, Spelling spelling, double close) {
        if (table.has(Column.ADJUSTED_CLOSE)) {
            return spelling.number(row, Column.ADJUSTED_CLOSE) / close;
        }
        return table.has(Column.SPLIT) && table.header().listsPastAdjustments() ? 1 : Double.NaN;
    }

    private HeldBars holder(String symbol, Spelling spelling, BarTimes times, Consumer<Delivery> sink) {
        if (lastHeld == null || !symbol.equals(lastSymbol) || heldBars >= MOST_HELD_BARS) {
            boolean bySymbol =
                    heldBars >= BARS_WORTH_PASSING && heldBars / held.size() >= 500 && !held.containsKey(symbol);
            if (bySymbol || heldBars >= MOST_HELD_BARS) {
                release(spelling, times).forEach(sink);
            }
            lastSymbol = symbol;
            lastHeld = held.computeIfAbsent(symbol, unused -> new HeldBars());
        }
        return lastHeld;
    }

    private void cover(LocalDate date) {
        firstDate = date.isBefore(firstDate) ? date : firstDate;
        lastDate = date.isAfter(lastDate) ? date : lastDate;
    }

    private List<Delivery> release(Spelling spelling, BarTimes times) {
        List<Delivery> deliveries = new ArrayList<>();
        held.forEach((symbol, rowsOfSymbol) -> {
            long conflicts = dropped.conflicts();
            Delivery delivery = rowsOfSymbol.deliver(
                    symbol, times.clock(symbol), dropped, table.header().adjustsVolumes());
            List<String> spellings = dropped.conflicts() > conflicts ? spelling.spellingsOf(symbol) : List.of();
            if (spellings.size() > 1) {
                throw table.fault("has different bars for " + Text.printable(String.join(" and ", spellings))
                        + ", which would all be stored as " + symbol + "; rename one of them");
            }
            times.check(delivery.bars());
            cover(delivery.bars().date(0));
            cover(delivery.bars().date(delivery.bars().size() - 1));
            deliveries.add(delivery);
        });
        held.clear();
        heldBars = 0;
        return deliveries;
    }

    private Summary summary(Spelling spelling, @Nullable Interval interval, List<CorporateAction> actions) {
        return new Summary(
                new Reading(
                        Text.printable(table.name()),
                        table.header().describe(),
                        interval,
                        spelling.zone(spelling.calendar(lastSymbol)).getId(),
                        spelling.order(),
                        spelling.numbers(),
                        rows,
                        firstDate,
                        lastDate,
                        firstBar),
                dropped,
                actions);
    }
}
