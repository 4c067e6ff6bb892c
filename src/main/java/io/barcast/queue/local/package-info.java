/** Runs workers as child processes. */
@NullMarked
package io.barcast.queue.local;

import org.jspecify.annotations.NullMarked;
