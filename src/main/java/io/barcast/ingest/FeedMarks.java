package io.barcast.ingest;

import io.barcast.market.Interval;
import io.barcast.support.Labelled;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** How far the operator's inbox and table have been read. Marks commit with the bars that they stand for. */
public record FeedMarks(Handle handle) {
    /** The date of the newest bar that a table has given for a symbol. */
    public record Mark(String symbol, Interval interval, LocalDate date) {}

    /** By name, the version of each inbox file that has been loaded. */
    public Map<String, String> files() {
        return handle.select("select name, version from inbox_file")
                .map((row, unused) -> Map.entry(row.getString(1), row.getString(2)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    public void markFile(String name, String version) {
        handle.execute(
                "insert into inbox_file values (?, ?) on conflict (name) do update set version = excluded.version",
                name,
                version);
    }

    public List<Mark> table(String source) {
        return handle.select("select symbol, interval, date from table_mark where source = ?", source)
                .map((row, unused) -> new Mark(
                        row.getString(1),
                        Labelled.parse(Interval.class, row.getString(2)),
                        row.getObject(3, LocalDate.class)))
                .list();
    }

    public void markTable(String source, Mark mark) {
        handle.execute(
                """
                insert into table_mark (source, symbol, interval, date) values (?, ?, ?, ?::date)
                on conflict (source, symbol) do update
                set interval = excluded.interval, date = greatest(table_mark.date, excluded.date)
                """, source, mark.symbol(), mark.interval().label(), mark.date().toString());
    }
}
