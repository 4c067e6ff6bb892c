package io.barcast.barfile;

import io.barcast.support.Labelled;

/** Whether 01/02/2024 is in January or in February. */
public enum DateOrder implements Labelled {
    MONTH_FIRST,
    DAY_FIRST
}
