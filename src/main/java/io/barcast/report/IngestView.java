package io.barcast.report;

import io.barcast.barfile.Reading;
import io.barcast.ingest.IngestResult;
import io.barcast.report.html.Block;
import io.barcast.report.html.Callout;
import io.barcast.report.html.Card;
import io.barcast.report.html.Code;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Tiles;
import io.barcast.report.html.Tone;
import io.barcast.report.html.Words;
import io.barcast.support.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What an ingest did, or in a dry run would do. */
public final class IngestView {
    private static final int MOST_READINGS = 50;

    private IngestView() {}

    public static List<Block> blocks(IngestResult result) {
        List<Block> blocks = new ArrayList<>();
        List<String> symbols = result.symbols().values().stream()
                .flatMap(Set::stream)
                .distinct()
                .sorted()
                .toList();
        blocks.add(new Callout(
                result.dryRun()
                        ? Tone.BUSY
                        : result.refused().isEmpty() && result.passedOver().isEmpty() ? Tone.GOOD : Tone.WARNING,
                result.dryRun() ? "Preview: nothing has been stored" : "Loaded " + Words.count(result.files(), "file"),
                Words.count(result.rows(), result.generated() ? "generated row" : "row")
                        + (symbols.isEmpty() ? "" : " of " + Text.some(symbols))
                        + (result.actions() == 0
                                ? "."
                                : Text.format(", with %,d splits and dividends.", result.actions()))));
        blocks.add(Tiles.of(
                new Tiles.Tile("Added", Phrase.count(result.added()), "New bars"),
                new Tiles.Tile("Replaced", Phrase.count(result.replaced()), "Stored with other values"),
                new Tiles.Tile("Unchanged", Phrase.count(result.unchanged()), "Already stored"),
                new Tiles.Tile(
                        "Dropped",
                        Phrase.count(dropped(result)),
                        result.dropped().isEmpty() ? "No row was at fault" : reasons(result)),
                new Tiles.Tile("Moves over 50%", Phrase.count(result.extremeMoves()), "Kept, and worth a look")));
        List<Reading> readings = result.readings();
        if (readings != null) {
            Grid grid = Grid.of(readings.subList(0, Math.min(readings.size(), MOST_READINGS)))
                    .text("File", Reading::file)
                    .figure("Rows", reading -> Phrase.count(reading.rows()))
                    .text(
                            "Bars",
                            reading -> reading.interval() == null
                                    ? "splits and dividends"
                                    : reading.interval().label())
                    .text("Dates", IngestView::dates)
                    .text("Zone", Reading::zone)
                    .text(
                            "Columns",
                            reading -> reading.columns().entrySet().stream()
                                    .map(column -> column.getKey().equalsIgnoreCase(column.getValue())
                                            ? column.getKey()
                                            : column.getKey() + " from “" + column.getValue() + "”")
                                    .collect(Collectors.joining(", ")))
                    .phrase(
                            "First bar",
                            reading -> reading.firstBar() == null
                                    ? Phrase.NONE
                                    : Phrase.of(reading.firstBar().replace(",", ", ")))
                    .build();
            blocks.add(Card.of("How each file is read", grid));
        }
        addList(blocks, "Not loaded", result.refused());
        addList(blocks, "Passed over, since their names are not those of data files", result.passedOver());
        addList(blocks, "Rescaled", result.rescaled());
        addList(blocks, "Splits and dividends", result.notes());
        addList(blocks, "The first dropped rows and large moves", result.examples());
        return blocks;
    }

    public static long dropped(IngestResult result) {
        return result.dropped().values().stream().mapToLong(Long::longValue).sum();
    }

    /** Such as "2 duplicate, 1 negative price". */
    public static String reasons(IngestResult result) {
        return result.dropped().entrySet().stream()
                .map(reason -> Text.format("%,d %s", reason.getValue(), Words.spaced(reason.getKey())))
                .collect(Collectors.joining(", "));
    }

    private static String dates(Reading reading) {
        return reading.firstDate() == null
                ? ""
                : reading.firstDate() + " to " + reading.lastDate()
                        + (reading.dateOrder() == null
                                ? ""
                                : ", read " + Words.spaced(reading.dateOrder().label()));
    }

    private static void addList(List<Block> blocks, String title, List<?> lines) {
        if (!lines.isEmpty()) {
            blocks.add(
                    Card.of(title, new Code(lines.stream().map(Object::toString).collect(Collectors.joining("\n")))));
        }
    }
}
