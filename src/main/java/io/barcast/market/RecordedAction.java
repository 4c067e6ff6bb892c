package io.barcast.market;

/**
 * A stored split or dividend.
 *
 * @param checked false if it was stored under schema 3 or earlier; only the move on its own date then decides its effect
 */
public record RecordedAction(CorporateAction action, boolean checked) {}
