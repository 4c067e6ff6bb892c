/** The process that works one attempt of one job. */
@NullMarked
package io.barcast.queue.worker;

import org.jspecify.annotations.NullMarked;
