package io.barcast.tensor;

import io.barcast.support.Labelled;

/** Where the network runs. */
public enum DeviceKind implements Labelled {
    CPU,
    CUDA
}
