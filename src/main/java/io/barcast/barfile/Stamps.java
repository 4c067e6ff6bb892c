package io.barcast.barfile;

import io.barcast.support.Labelled;

/** Which end of an intraday bar its time names. */
public enum Stamps implements Labelled {
    START,
    END
}
