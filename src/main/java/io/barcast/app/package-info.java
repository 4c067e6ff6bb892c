/** The settings, the list of job kinds, and the wiring of the services that every door shares. */
@NullMarked
package io.barcast.app;

import org.jspecify.annotations.NullMarked;
