/** The REST API: a thin door onto the application's services. */
@NullMarked
package io.barcast.api;

import org.jspecify.annotations.NullMarked;
