package io.barcast.bars;

/** One thing that a load did to a symbol, with all that is needed to take it back and to do it again. */
sealed interface Step permits BarStep, ActionStep {
    /** A step as it is kept, with its summary. */
    record Done(Step step, LoadChange change) {}

    byte[] record();
}
