package io.barcast.report.html;

import java.util.List;

/** Blocks side by side where there is room. */
public record Columns(List<Block> blocks) implements Block {
    public static Columns of(Block... blocks) {
        return new Columns(List.of(blocks));
    }
}
