package io.barcast.tensor;

/** A GPU was asked for, and there is none. */
public final class NoGpuException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    NoGpuException() {
        super("a GPU was asked for (BARCAST_DEVICE=cuda), but none is usable; that takes an NVIDIA driver, and the CUDA"
                + " image or a build with -Pcu121");
    }
}
