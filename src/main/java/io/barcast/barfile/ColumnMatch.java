package io.barcast.barfile;

import io.barcast.support.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Which of a line's headings stand for which columns. The user's word comes first, then sure names, then loose ones. */
final class ColumnMatch {
    /** Given in place of a heading, it says that the file has no such column. */
    private static final String NONE = "-";
    /** What pandas and R call an index that has no name. */
    private static final Set<String> INDEX_HEADINGS = Set.of("", "unnamed", "index", "indexlevel");

    private static final Pattern LIKE_VOLUME =
            Pattern.compile("(?i)volum|qty|quantity|shares|(?<!\\p{L})vol(?!\\p{L})|(?-i:Vol(?!\\p{Ll}))");

    private final List<String> headings;
    private final Map<Column, String> given;
    private final Map<Column, List<Integer>> found = new EnumMap<>(Column.class);
    /** The positions that the user has not named. */
    private final List<Integer> free;

    /**
     * @param belongs which positions are this symbol's, in a wide file
     * @param firstRow the cells under the headings
     */
    ColumnMatch(List<String> headings, IntPredicate belongs, Map<Column, String> given, List<String> firstRow) {
        this.headings = headings;
        this.given = given;
        List<Integer> positions =
                IntStream.range(0, headings.size()).filter(belongs).boxed().toList();
        given.forEach((column, heading) -> positions.stream()
                .filter(i -> headings.get(i).equalsIgnoreCase(heading) || heading.equals(String.valueOf(i + 1)))
                .forEach(i -> add(column, i)));
        Set<Integer> taken = found.values().stream().flatMap(List::stream).collect(Collectors.toSet());
        free = positions.stream().filter(i -> !taken.contains(i)).toList();
        matchNames(/* loosely= */ false, firstRow);
        matchNames(/* loosely= */ true, firstRow);
    }

    /** How many columns have a heading. */
    int size() {
        return found.size();
    }

    List<Column> missing(HeaderFinder.Needs needs) {
        List<Column> missing = new ArrayList<>(needs.missingFrom(found.keySet()));
        given.forEach((column, heading) -> {
            if (!heading.equals(NONE) && !found.containsKey(column) && !missing.contains(column)) {
                missing.add(column);
            }
        });
        if (Collections.disjoint(found.keySet(), Column.STAMPS)) {
            IntStream.range(0, headings.size())
                    .filter(i -> INDEX_HEADINGS.contains(Column.letters(headings.get(i)))
                            && (i == 0 || !headings.get(i).isEmpty()))
                    .findFirst()
                    .ifPresentOrElse(i -> add(Column.TIMESTAMP, i), () -> missing.add(0, Column.TIMESTAMP));
        }
        return missing;
    }

    /** Each column's one position, from 0. */
    Map<Column, Integer> positions(Refusals refusals) {
        // These words are too common to mean a corporate action in a file of prices or signals.
        if (found.containsKey(Column.CLOSE) || found.containsKey(Column.MOVE)) {
            found.keySet().removeAll(Set.of(Column.ACTION, Column.VALUE));
        }
        if (found.keySet().containsAll(Column.PRICES)
                && !found.containsKey(Column.VOLUME)
                && !found.containsKey(Column.MOVE)
                && !given.containsKey(Column.VOLUME)) {
            requireNoVolume(refusals);
        }
        Map<Column, Integer> columns = new EnumMap<>(Column.class);
        found.forEach((column, positions) -> {
            if (positions.size() > 1) {
                throw refusals.ask(
                        "columns",
                        "has two columns for " + column.label() + ", " + Text.quote(headings.get(positions.get(0)))
                                + " and " + Text.quote(headings.get(positions.get(1))),
                        "choose one by its position, as in " + column.label() + "=" + (positions.get(0) + 1));
            }
            columns.put(column, positions.get(0));
        });
        return columns;
    }

    /** A heading such as "Volume USD" may count shares, money or neither, and to ignore it would store every volume as 0. */
    private void requireNoVolume(Refusals refusals) {
        List<String> likely = free.stream()
                .map(headings::get)
                .filter(heading -> LIKE_VOLUME.matcher(heading).find())
                .toList();
        if (!likely.isEmpty()) {
            throw refusals.ask(
                    "columns",
                    "does not show whether its volume is under "
                            + likely.stream().limit(5).map(Text::quote).collect(Collectors.joining(" or ")),
                    "name the column that counts the shares traded, as in volume=" + Text.printable(likely.get(0))
                            + ", or give volume=- if there is none");
        }
    }

    private void matchNames(boolean loosely, List<String> firstRow) {
        Set<Column> settled = Set.copyOf(found.keySet());
        boolean stampGiven = !Collections.disjoint(given.keySet(), Set.of(Column.TIMESTAMP, Column.DATE));
        for (int i : free) {
            Column column = Column.named(headings.get(i)).orElse(null);
            if (column == null
                    || column.isLoosely(headings.get(i)) != loosely
                    || given.containsKey(column)
                    || settled.contains(column)) {
                continue;
            }
            boolean spareStamp = Column.STAMPS.contains(column)
                    && ((stampGiven && column != Column.TIME)
                            || (loosely && !Collections.disjoint(settled, Set.of(Column.TIMESTAMP, Column.DATE))));
            boolean noTicker = column == Column.SYMBOL
                    && loosely
                    && i < firstRow.size()
                    && !SymbolNames.looksLikeOne(firstRow.get(i));
            if (!spareStamp && !noTicker) {
                add(column, i);
            }
        }
    }

    private void add(Column column, int position) {
        found.computeIfAbsent(column, unused -> new ArrayList<>()).add(position);
    }
}
