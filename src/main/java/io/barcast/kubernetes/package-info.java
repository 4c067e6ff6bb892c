/** Running each attempt as a Kubernetes Job. */
@NullMarked
package io.barcast.kubernetes;

import org.jspecify.annotations.NullMarked;
