package io.barcast.queue;

import io.barcast.support.Labelled;

/** Where an attempt's worker runs. */
public enum LauncherKind implements Labelled {
    LOCAL,
    KUBERNETES
}
