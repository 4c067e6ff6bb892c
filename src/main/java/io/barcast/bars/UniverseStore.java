package io.barcast.bars;

import io.barcast.market.Universe;
import io.barcast.support.ConflictException;
import io.barcast.support.InvalidInputException;
import io.barcast.support.NotFoundException;
import io.barcast.support.Suggestions;
import io.barcast.support.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;

/** Named lists of symbols: the built-in one, and the users' own. */
public final class UniverseStore {
    private final Jdbi jdbi;

    public UniverseStore(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    /** The built-in one, then the others by name. */
    public List<Universe> list() {
        List<Universe> own = jdbi.withHandle(handle -> handle.select("select name, symbols from universe order by name")
                .map((row, unused) -> new Universe(
                        row.getString(1), List.of((String[]) row.getArray(2).getArray())))
                .list());
        return Stream.concat(Stream.of(Universe.GROWTH), own.stream()).toList();
    }

    public Universe get(String name) {
        return find(name).orElseThrow(() -> new NotFoundException(unknown(name)));
    }

    /** For a name in a spec or a query, where an unknown one is bad input. */
    public Universe require(String name) {
        return find(name).orElseThrow(() -> new InvalidInputException("universe", unknown(name)));
    }

    /** Adds or replaces it. Jobs that were submitted earlier keep the symbols that they resolved. */
    public Universe put(Universe universe) {
        requireOwn(universe.name());
        jdbi.useHandle(handle -> handle.createUpdate("""
                        insert into universe (name, symbols) values (:name, :symbols)
                        on conflict (name) do update set symbols = excluded.symbols
                        """)
                .bind("name", universe.name())
                .bindArray("symbols", String.class, universe.symbols())
                .execute());
        return universe;
    }

    public void delete(String name) {
        String known = get(name).name();
        requireOwn(known);
        jdbi.useHandle(handle -> handle.execute("delete from universe where name = ?", known));
    }

    private Optional<Universe> find(String name) {
        String wanted = Universe.normalizeName(name);
        return list().stream()
                .filter(universe -> universe.name().equals(wanted))
                .findFirst();
    }

    private String unknown(String name) {
        List<String> known = list().stream().map(Universe::name).toList();
        return "there is no universe " + Text.quote(name) + "; the known ones are " + Text.some(known)
                + Suggestions.didYouMean(name, known);
    }

    private static void requireOwn(String name) {
        if (name.equals(Universe.GROWTH.name())) {
            throw new ConflictException("the universe " + name + " is built in; choose another name");
        }
    }
}
