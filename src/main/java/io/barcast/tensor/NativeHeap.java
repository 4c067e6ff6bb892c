package io.barcast.tensor;

import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;

/**
 * Tells glibc to reuse large freed blocks. By default it hands them back to the kernel, and every activation then
 * costs fresh page faults. Libtorch needs glibc on Linux, so the call is always there.
 */
final class NativeHeap {
    private static final int M_TRIM_THRESHOLD = -1;
    private static final int M_TOP_PAD = -2;
    private static final int M_MMAP_THRESHOLD = -3;

    private NativeHeap() {}

    static void keepFreedMemory() {
        if (Platform.isLinux()) {
            set(M_MMAP_THRESHOLD, 32 << 20);
            set(M_TRIM_THRESHOLD, 1 << 30);
            set(M_TOP_PAD, 64 << 20);
        }
    }

    private static void set(int parameter, int bytes) {
        NativeLibrary.getInstance(Platform.C_LIBRARY_NAME)
                .getFunction("mallopt")
                .invokeInt(new Object[] {parameter, bytes});
    }
}
