package io.barcast.report.html;

import java.util.List;

/** The few figures that sum up a page. */
public record Tiles(List<Tile> tiles) implements Block {
    /** A figure, with what it should be compared to. */
    public record Tile(String name, Phrase value, String note) {}

    public static Tiles of(Tile... tiles) {
        return new Tiles(List.of(tiles));
    }
}
