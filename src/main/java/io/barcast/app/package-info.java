/** The settings, and the services that the command line and the REST API share. */
@NullMarked
package io.barcast.app;

import org.jspecify.annotations.NullMarked;
