package io.barcast.report;

import io.barcast.barfile.Reading;
import io.barcast.bars.SymbolFinding;
import io.barcast.ingest.IngestResult;
import io.barcast.market.Cleaning;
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
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What an ingest did, or in a dry run would do. */
public final class IngestView {
    private static final int MOST_ROWS = 50;

    private IngestView() {}

    public static List<Block> blocks(IngestResult result) {
        List<Block> blocks = new ArrayList<>(List.of(headline(result), tiles(result)));
        if (result.findings().count() > 0) {
            // A preview's bars are not stored, so there is nothing to link to.
            Function<SymbolFinding, Phrase> bar = finding -> {
                Phrase name = Phrase.of(finding.symbol() + " at " + finding.timestamp());
                return result.dryRun() ? name : name.linked(HealthView.around(finding));
            };
            List<Block> findings = HealthView.findings(result.findings(), MOST_ROWS, "Bar", bar);
            blocks.add(Card.of("What the health checks found", findings));
        }
        List<Reading> readings = result.readings();
        if (readings != null) {
            blocks.add(Card.of("How each file is read", readings(readings)));
        }
        addList(blocks, "Not loaded", result.refused());
        addList(blocks, "Passed over, since their names are not those of data files", result.passedOver());
        addList(blocks, "Rescaled", result.rescaled());
        addList(blocks, "Splits and dividends", result.notes());
        addList(blocks, "The first dropped rows and large moves", result.examples());
        return blocks;
    }

    private static long dropped(IngestResult result) {
        return result.dropped().values().stream().mapToLong(Long::longValue).sum();
    }

    /** Such as "2 duplicate, 1 negative price". */
    private static String reasons(IngestResult result) {
        return result.dropped().entrySet().stream()
                .map(reason -> Text.format("%,d %s", reason.getValue(), Words.spaced(reason.getKey())))
                .collect(Collectors.joining(", "));
    }

    /** Green only if all that was given is stored, and nothing is wrong with it. */
    private static Callout headline(IngestResult result) {
        List<String> symbols = result.symbols().values().stream()
                .flatMap(Set::stream)
                .distinct()
                .sorted()
                .toList();
        String text = Words.count(result.rows(), result.generated() ? "generated row" : "row")
                + (symbols.isEmpty() ? "" : " of " + Text.some(symbols))
                + (result.actions() == 0 ? "." : Text.format(", with %,d splits and dividends.", result.actions()));
        List<String> troubles = troubles(result);
        if (result.dryRun()) {
            String foreseen = troubles.isEmpty() ? "" : " A load would have " + String.join(", ", troubles) + ".";
            return new Callout(
                    troubles.isEmpty() ? Tone.BUSY : Tone.WARNING, "Preview: nothing has been stored", text + foreseen);
        }
        String title = "Loaded " + Words.count(result.files(), "file");
        return troubles.isEmpty()
                ? new Callout(Tone.GOOD, title, text)
                : new Callout(Tone.WARNING, title + ", with " + String.join(", ", troubles), text);
    }

    /** Such as "2 new findings" and "1 faulty row". */
    public static List<String> troubles(IngestResult result) {
        long faulty = Arrays.stream(Cleaning.Defect.values())
                .filter(Cleaning.Defect::isFault)
                .mapToLong(defect -> result.dropped().getOrDefault(defect.label(), 0L))
                .sum();
        return Stream.of(
                        Map.entry("new finding", result.findings().count()),
                        Map.entry("faulty row", faulty),
                        Map.entry("refusal", (long) result.refused().size()),
                        Map.entry("unread file", (long) result.passedOver().size()))
                .filter(count -> count.getValue() > 0)
                .map(count -> Words.count(count.getValue(), count.getKey()))
                .toList();
    }

    private static Tiles tiles(IngestResult result) {
        return Tiles.of(
                new Tiles.Tile("Added", Phrase.count(result.added()), "New bars"),
                new Tiles.Tile("Replaced", Phrase.count(result.replaced()), "Stored with other values"),
                new Tiles.Tile("Unchanged", Phrase.count(result.unchanged()), "Already stored"),
                new Tiles.Tile(
                        "Dropped",
                        Phrase.count(dropped(result)),
                        result.dropped().isEmpty() ? "No row was at fault" : reasons(result)),
                new Tiles.Tile("Moves over 50%", Phrase.count(result.extremeMoves()), "Stored, and worth a look"));
    }

    private static Grid readings(List<Reading> readings) {
        return Grid.of(readings.subList(0, Math.min(readings.size(), MOST_ROWS)))
                .text("File", Reading::file)
                .figure("Rows", reading -> Phrase.count(reading.rows()))
                .text(
                        "Bars",
                        reading -> reading.interval() == null
                                ? "splits and dividends"
                                : reading.interval().label())
                .phrase(
                        "Dates",
                        reading -> reading.firstDate() == null
                                ? Phrase.NONE
                                : Phrase.of(reading.firstDate() + " to " + reading.lastDate()))
                .phrase(
                        "Date order",
                        reading -> reading.dateOrder() == null
                                ? Phrase.NONE
                                : Phrase.of(Words.spaced(reading.dateOrder().label())))
                .text("Zone", Reading::zone)
                .text("Columns", IngestView::columns)
                .phrase(
                        "First bar",
                        reading -> reading.firstBar() == null
                                ? Phrase.NONE
                                : Phrase.of(reading.firstBar().replace(",", ", ")))
                .build();
    }

    private static String columns(Reading reading) {
        return reading.columns().entrySet().stream()
                .map(column -> column.getKey().equalsIgnoreCase(column.getValue())
                        ? column.getKey()
                        : column.getKey() + " from “" + column.getValue() + "”")
                .collect(Collectors.joining(", "));
    }

    private static void addList(List<Block> blocks, String title, List<?> lines) {
        if (!lines.isEmpty()) {
            blocks.add(
                    Card.of(title, new Code(lines.stream().map(Object::toString).collect(Collectors.joining("\n")))));
        }
    }
}
