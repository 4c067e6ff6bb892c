package io.barcast.report;

import com.fasterxml.jackson.databind.JsonNode;
import io.barcast.bars.Skipped;
import io.barcast.report.html.Block;
import io.barcast.report.html.Card;
import io.barcast.report.html.Facts;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Link;
import io.barcast.report.html.Links;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Prose;
import io.barcast.report.html.Words;
import io.barcast.support.Text;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Parts that several results have. */
public final class Parts {
    private Parts() {}

    public static List<Block> skipped(List<Skipped> skipped, int mostRows) {
        if (skipped.isEmpty()) {
            return List.of();
        }
        return List.of(new Card(
                Words.count(skipped.size(), "skipped symbol"),
                firstRows(
                        skipped,
                        mostRows,
                        rows -> Grid.of(rows)
                                .text("Symbol", Skipped::symbol)
                                .text("Why", Skipped::reason)
                                .build()),
                true));
    }

    static List<Block> notes(List<String> notes) {
        return notes.isEmpty()
                ? List.of()
                : List.of(Card.of(
                        "Keep in mind", notes.stream().<Block>map(Prose::of).toList()));
    }

    /** A table of the first items, and a note if there are more. */
    static <T> List<Block> firstRows(List<T> items, int most, Function<List<T>, Block> table) {
        if (items.size() <= most) {
            return List.of(table.apply(items));
        }
        return List.of(
                table.apply(items.subList(0, most)),
                Prose.note(
                        Text.format("These are the first %,d of %,d. The report lists them all.", most, items.size())));
    }

    /** Each field of a JSON object, under its name in a spec. */
    static Facts fields(JsonNode object) {
        return new Facts(object.propertyStream()
                .filter(field ->
                        !field.getValue().isNull() && !plain(field.getValue()).isEmpty())
                .map(field -> new Facts.Fact(field.getKey(), Phrase.of(plain(field.getValue()))))
                .toList());
    }

    /** A JSON value without quotes or brackets. */
    public static String plain(JsonNode value) {
        if (value.isArray()) {
            return value.valueStream().map(Parts::plain).collect(Collectors.joining(", "));
        }
        if (value.isObject()) {
            return value.propertyStream()
                    .map(field -> field.getKey() + " " + plain(field.getValue()))
                    .collect(Collectors.joining(", "));
        }
        return value.isFloatingPointNumber() ? Text.number(value.asDouble()) : value.asText();
    }

    /** For the terminal. */
    static String skippedLine(List<Skipped> skipped) {
        return skipped.isEmpty()
                ? ""
                : "Skipped: " + Text.some(skipped.stream().map(Skipped::symbol).toList()) + ".\n";
    }

    /** A button that leads from a job to its result's own page. */
    static Links onward(String text, String address) {
        return Links.buttons("Result", List.of(Link.to(text, address)));
    }
}
