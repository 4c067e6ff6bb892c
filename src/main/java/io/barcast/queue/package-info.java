/** Jobs, leases and dispatching. Each kind of job plugs in as a {@link io.barcast.queue.JobType}; none is known here. */
@NullMarked
package io.barcast.queue;

import org.jspecify.annotations.NullMarked;
