package io.barcast.testing;

import com.fasterxml.jackson.databind.JsonNode;
import io.barcast.support.Json;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/** The figures on a page or in a report, found by the words beside them. Each look-up fails if nothing has that name. */
public record Shown(Element html) {
    public static Shown in(String html) {
        return new Shown(Jsoup.parse(html));
    }

    /** The card whose title starts so. */
    public Shown card(String title) {
        return new Shown(first(".card > h2, .card > summary", title).parent());
    }

    public String tile(String name) {
        return first(".tiles dt", name).nextElementSibling().text();
    }

    /** The cells under a heading, in the first table that has it. */
    public List<String> column(String heading) {
        Element top = first("thead th", heading);
        return top.closest("table").select("tbody tr").stream()
                .map(row -> row.child(top.elementSiblingIndex()).text())
                .toList();
    }

    /** The cells of a heat map's row. */
    public List<String> shares(String title, String row) {
        return new Shown(first("figcaption", title).parent())
                .first("tbody th", row)
                .nextElementSiblings()
                .eachText();
    }

    /** A chart's data, as its script gets it. */
    public JsonNode chart(String title) {
        return Json.read(first("figcaption", title).nextElementSibling().attr("data-chart"), JsonNode.class);
    }

    /** The values of a chart's line, without its gaps. */
    public List<Double> line(String title, String name) {
        return numbers(named(chart(title).path("lines"), name).path("y"));
    }

    /** Where a chart's latest band of this name ends: its low and its high. */
    public List<Double> bandEnd(String title, String name) {
        JsonNode band = named(chart(title).path("areas"), name);
        return List.of(last(numbers(band.path("low"))), last(numbers(band.path("high"))));
    }

    public static double last(List<Double> values) {
        return values.get(values.size() - 1);
    }

    private static List<Double> numbers(JsonNode array) {
        return array.valueStream()
                .filter(JsonNode::isNumber)
                .map(JsonNode::asDouble)
                .toList();
    }

    private static JsonNode named(JsonNode array, String name) {
        return array.valueStream()
                .filter(item -> item.path("name").asText().startsWith(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("the chart has no " + name));
    }

    private Element first(String selector, String words) {
        return html.select(selector).stream()
                .filter(element -> element.text().startsWith(words))
                .findFirst()
                .orElseThrow(() -> new AssertionError(
                        words + " is not among " + html.select(selector).eachText()));
    }
}
