package io.barcast.tensor;

import io.barcast.support.Labelled;

/** The number format of the network's products. Master weights, the loss and the output layer are always float32. */
public enum Precision implements Labelled {
    FLOAT32,
    BFLOAT16
}
