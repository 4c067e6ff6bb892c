/** Schedules: when their slots fall, and the chains of jobs that each slot starts. */
@NullMarked
package io.barcast.queue.schedule;

import org.jspecify.annotations.NullMarked;
