package io.barcast.ingest;

import static java.util.Objects.requireNonNull;

import io.barcast.barfile.Column;
import io.barcast.barfile.Headings;
import io.barcast.barfile.SymbolNames;
import io.barcast.db.Address;
import io.barcast.db.UnavailableException;
import io.barcast.support.InvalidInputException;
import io.barcast.support.SourceUnavailableException;
import io.barcast.support.Text;
import java.io.IOException;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.postgresql.PGConnection;

/** An operator's own table or view of bars in PostgreSQL, which is only ever read. Its rows come out as CSV. */
final class SourceTable implements AutoCloseable {
    private static final Set<String> TIME_TYPES =
            Set.of("date", "timestamp without time zone", "timestamp with time zone");
    private static final Set<String> WRITTEN_AT =
            Set.of("ingested_at", "ingest_time", "updated_at", "inserted_at", "created_at");

    private final Address address;
    private final Handle handle;
    private final String table;
    /** Types by name, in the table's order. */
    private final Map<String, String> types = new LinkedHashMap<>();

    private final Map<Column, String> columns = new EnumMap<>(Column.class);

    /** {@code given} names the columns whose names do not say what they are. */
    SourceTable(Address address, String name, Map<Column, String> given) {
        this.address = address;
        var properties = new Properties();
        Optional.ofNullable(address.user()).ifPresent(user -> properties.setProperty("user", user));
        Optional.ofNullable(address.password()).ifPresent(password -> properties.setProperty("password", password));
        properties.setProperty("ApplicationName", "barcast");
        // In seconds. A large table is sorted before its first row comes. The URL's own parameters override these.
        properties.setProperty("loginTimeout", "30");
        properties.setProperty("socketTimeout", "1500");
        try {
            Connection connection = new org.postgresql.Driver().connect(address.jdbcUrl(), properties);
            InvalidInputException.require(connection != null, "BARCAST_SOURCE_URL", "is malformed");
            handle = Jdbi.open(connection);
        } catch (SQLException e) {
            throw isOutage(e)
                    ? outage(e)
                    : new InvalidInputException(
                            "BARCAST_SOURCE_URL", address + " refused the connection: " + firstLine(e));
        }
        try {
            handle.execute("set time zone 'UTC'; set default_transaction_read_only = on; set extra_float_digits = 3");
            table = handle.select("select to_regclass(?)::text", name)
                    .mapTo(String.class)
                    .findOne()
                    .orElseThrow(() -> refusal(Text.quote(name) + " is no table or view in " + address));
            findColumns(given);
        } catch (RuntimeException e) {
            close();
            throw explained(e);
        }
    }

    /** The values of the table's interval column; one empty text if it has none. */
    List<String> intervals() {
        try {
            return columns.containsKey(Column.INTERVAL)
                    ? handle.select("select distinct coalesce(" + sql(Column.INTERVAL) + "::text, '') from " + table
                                    + " order by 1")
                            .mapTo(String.class)
                            .list()
                    : List.of("");
        } catch (JdbiException e) {
            throw explained(e);
        }
    }

    /**
     * Writes the rows of one of {@link #intervals}, and returns how many there were.
     *
     * @param since each known symbol's first date to read; other symbols are read whole
     */
    long write(String interval, Map<String, LocalDate> since, OutputStream out) throws IOException {
        try {
            PGConnection connection = handle.getConnection().unwrap(PGConnection.class);
            String time = sql(columns.containsKey(Column.TIMESTAMP) ? Column.TIMESTAMP : Column.DATE);
            // Of two rows for one bar, the later is kept, so the newer must come last.
            String order = types.keySet().stream()
                    .filter(WRITTEN_AT::contains)
                    .map(name -> ", " + quoted(name) + " nulls first")
                    .collect(Collectors.joining());
            String query = "select "
                    + columns.keySet().stream()
                            .map(column -> sql(column) + " as " + quoted(column.label()))
                            .collect(Collectors.joining(", "))
                    + " from " + table + " where (" + (since.isEmpty() ? "true" : fromDates(since, time, connection))
                    + ")"
                    + (columns.containsKey(Column.INTERVAL)
                            ? " and coalesce(" + sql(Column.INTERVAL) + "::text, '') = '"
                                    + connection.escapeLiteral(interval) + "'"
                            : "")
                    + " order by " + sql(Column.SYMBOL) + ", " + time + order;
            return connection.getCopyAPI().copyOut("copy (" + query + ") to stdout (format csv, header)", out);
        } catch (SQLException e) {
            throw explained(e);
        } catch (JdbiException e) {
            throw explained(e);
        }
    }

    @Override
    public void close() {
        try {
            handle.close();
        } catch (JdbiException e) {
            // A lost connection cannot be closed in order, and nothing was written through it.
        }
    }

    /** Symbols and dates are written as constants, so that an index on them serves, and old chunks are not read. */
    private String fromDates(Map<String, LocalDate> since, String time, PGConnection connection) throws SQLException {
        String symbol = sql(Column.SYMBOL);
        Map<String, StringJoiner> byBound = new TreeMap<>();
        for (String name : handle.select("select name::text from (select distinct " + symbol + " as name from " + table
                        + ") names where name is not null")
                .mapTo(String.class)
                .list()) {
            String bound = SymbolNames.inCell(name)
                    .map(since::get)
                    .map(date -> " and " + time + " >= '" + date + "'")
                    .orElse("");
            byBound.computeIfAbsent(bound, unused -> new StringJoiner("', '", "('", "')"))
                    .add(connection.escapeLiteral(name));
        }
        return byBound.isEmpty()
                ? "false"
                : byBound.entrySet().stream()
                        .map(group -> symbol + " in " + group.getValue() + group.getKey())
                        .collect(Collectors.joining(" or "));
    }

    private void findColumns(Map<Column, String> given) {
        handle.select("""
                        select attname, format_type(atttypid, null) from pg_attribute
                        where attrelid = to_regclass(?) and attnum > 0 and not attisdropped order by attnum
                        """, table)
                .map((row, unused) -> Map.entry(row.getString(1), row.getString(2)))
                .forEach(column -> types.put(column.getKey(), column.getValue()));
        columns.putAll(Headings.match(table, List.copyOf(types.keySet()), given));
        String time = columns.get(Column.TIME);
        if (time != null && !columns.containsKey(Column.TIMESTAMP) && TIME_TYPES.contains(types.get(time))) {
            columns.put(Column.TIMESTAMP, columns.remove(Column.TIME));
        }
        String stamp = columns.getOrDefault(Column.TIMESTAMP, columns.get(Column.DATE));
        if (!columns.containsKey(Column.SYMBOL) || stamp == null || !TIME_TYPES.contains(types.get(stamp))) {
            throw refusal(table + " needs a symbol column, and a time column of type date or timestamp; name them in"
                    + " BARCAST_SOURCE_COLUMNS, or make a view that has them");
        }
    }

    private String sql(Column column) {
        return table + "." + quoted(requireNonNull(columns.get(column)));
    }

    private static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    /** The result has no SQL exception as its cause, which would pass for an outage of Barcast's own database. */
    private RuntimeException explained(Exception e) {
        for (Throwable cause = e; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLException sql) {
                return isOutage(sql) ? outage(sql) : refusal("cannot be read: " + firstLine(sql));
            }
        }
        return e instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
    }

    /** The driver gives 08004 where the server wants a password or SSL that the settings lack, which no wait mends. */
    private static boolean isOutage(SQLException e) {
        return UnavailableException.behind(e).isPresent() && !"08004".equals(e.getSQLState());
    }

    private SourceUnavailableException outage(SQLException e) {
        return new SourceUnavailableException(
                "the source table's database, " + address + ", is unavailable: " + firstLine(e));
    }

    private static String firstLine(SQLException e) {
        return String.valueOf(e.getMessage()).lines().findFirst().orElse("");
    }

    private static InvalidInputException refusal(String reason) {
        return new InvalidInputException("BARCAST_SOURCE_TABLE", reason);
    }
}
