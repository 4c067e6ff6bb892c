package io.barcast.report.html;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A table. Its rows may end in buttons. */
public record Grid(List<Heading> headings, List<Row> rows) implements Block {
    /** {@code figures} sets the column to the right. */
    public record Heading(String text, boolean figures) {}

    /** One row. */
    public record Row(List<Cell> cells, List<Link> actions) {}

    /** One cell. On a narrow screen it stands beside its own heading, or is left out if it is empty. */
    public record Cell(Phrase phrase, Heading heading) {
        public String style() {
            return (heading.figures() ? "figures" : phrase.isLong() ? "long" : "")
                    + (phrase.equals(Phrase.NONE) ? " none" : "");
        }
    }

    /** Describes a table of items column by column. */
    public static final class Builder<T> {
        private final List<T> items;
        private final List<Heading> headings = new ArrayList<>();
        private final List<Function<T, Phrase>> columns = new ArrayList<>();
        private Function<T, List<Link>> actions = unused -> List.of();

        private Builder(List<T> items) {
            this.items = items;
        }

        public Builder<T> text(String heading, Function<T, String> cell) {
            return phrase(heading, cell.andThen(Phrase::of));
        }

        public Builder<T> phrase(String heading, Function<T, Phrase> cell) {
            return add(new Heading(heading, false), cell);
        }

        public Builder<T> figure(String heading, Function<T, Phrase> cell) {
            return add(new Heading(heading, true), cell);
        }

        public Builder<T> actions(Function<T, List<Link>> buttons) {
            actions = buttons;
            return this;
        }

        /** Leaves out the columns in which no row has anything to say. */
        public Grid build() {
            List<List<Phrase>> cells = columns.stream()
                    .map(column -> items.stream().map(column).toList())
                    .toList();
            List<Integer> kept = IntStream.range(0, cells.size())
                    .filter(c -> items.isEmpty() || !cells.get(c).stream().allMatch(Phrase.NONE::equals))
                    .boxed()
                    .toList();
            return new Grid(
                    kept.stream().map(headings::get).toList(),
                    IntStream.range(0, items.size())
                            .mapToObj(r -> new Row(
                                    kept.stream()
                                            .map(c -> new Cell(cells.get(c).get(r), headings.get(c)))
                                            .toList(),
                                    actions.apply(items.get(r))))
                            .toList());
        }

        /** The table, or in place of one with no rows, these words. */
        public Block orElse(String nothing) {
            return items.isEmpty() ? Empty.of(nothing) : build();
        }

        private Builder<T> add(Heading heading, Function<T, Phrase> cell) {
            headings.add(heading);
            columns.add(cell);
            return this;
        }
    }

    public static <T> Builder<T> of(List<T> items) {
        return new Builder<>(items);
    }

    public boolean hasActions() {
        return rows.stream().anyMatch(row -> !row.actions().isEmpty());
    }
}
