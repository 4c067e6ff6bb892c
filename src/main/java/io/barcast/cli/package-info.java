/** The command line: a thin door onto the application's services. Only {@code serve} starts Quarkus. */
@NullMarked
package io.barcast.cli;

import org.jspecify.annotations.NullMarked;
