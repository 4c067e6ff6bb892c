package io.barcast.market;

/**
 * One thing that is wrong with a series, or may be.
 *
 * @param time the stamp of the bar, or for a gap of the first bar that is missing
 * @param factor the price in question over the one that was expected; 1 where there is no such price
 * @param text a clause for the user, such as "the high is 100 times the prices around it"
 */
public record Finding(FindingKind kind, long time, double factor, String text) {}
