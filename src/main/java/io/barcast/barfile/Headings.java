package io.barcast.barfile;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Applies a bar file's rules for headings to the columns of a table. */
public final class Headings {
    private Headings() {}

    /** The heading that stands for each column of a bar. */
    public static Map<Column, String> match(String table, List<String> headings, Map<Column, String> given) {
        String line = headings.stream()
                .map(text -> '"' + text.replace("\"", "\"\"") + '"')
                .collect(Collectors.joining(","));
        var refusals = new Refusals(table, /* takesAnswers= */ true);
        Header header = new HeaderFinder(refusals, List.of(line), given, Column::missingPrices).find();
        Map<Column, String> matched = new EnumMap<>(Column.class);
        header.groups().get(0).columns().forEach((column, position) -> matched.put(column, headings.get(position)));
        return matched;
    }
}
