/** The services of a remote server, called through its REST API. */
@NullMarked
package io.barcast.client;

import org.jspecify.annotations.NullMarked;
