/** Running each attempt as a Kubernetes Job. */
@NullMarked
package io.barcast.queue.kubernetes;

import org.jspecify.annotations.NullMarked;
