package io.barcast.bars;

import java.util.List;

/**
 * What came of taking a load back.
 *
 * @param notes about splits and dividends that no longer apply as they did, and the new findings
 */
public record Undone(Load load, List<String> notes) {}
