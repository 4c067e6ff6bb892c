package io.barcast.tensor;

/**
 * The hardware that a job computes on.
 *
 * @param threads how many single-threaded workers share each batch; 1 on a GPU, which takes batches whole
 */
public record Compute(DeviceKind device, Precision precision, int threads) {

    @Override
    public String toString() {
        return device.label() + ", " + precision.label() + ", " + threads + (threads == 1 ? " thread" : " threads");
    }
}
