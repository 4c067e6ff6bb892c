package io.barcast.bars;

import io.barcast.support.Text;
import java.util.List;
import java.util.stream.Stream;

/**
 * Some findings, of which there may be too many to list.
 *
 * @param first gravest first, and then newest first
 */
public record Findings(long count, List<SymbolFinding> first) {
    public static final Findings NONE = new Findings(0, List.of());

    /** One for each of the first, and one that counts the rest. */
    public List<String> lines() {
        return Stream.concat(
                        first.stream().map(SymbolFinding::toString),
                        count > first.size()
                                ? Stream.of(Text.format("and %,d more findings", count - first.size()))
                                : Stream.empty())
                .toList();
    }
}
