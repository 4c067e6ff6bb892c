package io.barcast.report.html;

import io.barcast.support.Labelled;

/** What a piece of text means, which sets its colour. The words always say it too. */
public enum Tone implements Labelled {
    PLAIN,
    QUIET,
    GOOD,
    WARNING,
    BAD,
    BUSY
}
