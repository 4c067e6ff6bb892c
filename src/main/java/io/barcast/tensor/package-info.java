/** All that touches DJL and libtorch: start-up, devices, precision, memory and the operators that DJL lacks. */
@NullMarked
package io.barcast.tensor;

import org.jspecify.annotations.NullMarked;
