package io.barcast.barfile;

import de.siegmar.fastcsv.reader.CsvRecord;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Tells a file that was cut off in mid-row from one that only lacks its final line break. The cut row starts like the one
 * before it, unlike a footer, and is shorter than every other: it has fewer cells, or less in its last one.
 */
final class LastLine {
    /** Among fewer rows, a whole last cell is too often the shortest by chance. */
    private static final int ENOUGH_ROWS = 50;

    private @Nullable CsvRecord before;
    private @Nullable CsvRecord last;
    private long earlierRows;
    private int fewestCells = Integer.MAX_VALUE;
    private int shortestEnd = Integer.MAX_VALUE;

    void add(CsvRecord cells) {
        if (last != null) {
            earlierRows++;
            fewestCells = Math.min(fewestCells, last.getFieldCount());
            shortestEnd = Math.min(shortestEnd, end(last).length());
        }
        before = last;
        last = cells;
    }

    /**
     * The number of the line that was cut, for a text with no line break after its last row.
     *
     * @param symbolPosition of the symbol's column from 0, or -1
     * @param faultyLine the last one whose row was found to be bad
     */
    OptionalLong cut(int symbolPosition, long faultyLine) {
        if (last == null || before == null || !shape(before.getField(0)).startsWith(shape(last.getField(0)))) {
            return OptionalLong.empty();
        }
        String end = end(last);
        boolean telling = earlierRows >= ENOUGH_ROWS
                || end.isEmpty()
                || faultyLine == last.getStartingLineNumber()
                || (symbolPosition == last.getFieldCount() - 1 && end(before).startsWith(end));
        return last.getFieldCount() < fewestCells || (end.length() < shortestEnd && telling)
                ? OptionalLong.of(last.getStartingLineNumber())
                : OptionalLong.empty();
    }

    private static String end(CsvRecord cells) {
        return cells.getField(cells.getFieldCount() - 1);
    }

    /** Each run of digits, capitals or small letters becomes one character. */
    private static String shape(String cell) {
        return cell.replaceAll("\\d+", "0").replaceAll("\\p{Lu}+", "A").replaceAll("\\p{Ll}+", "a");
    }
}
