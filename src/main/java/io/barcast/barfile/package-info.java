/** Reads users' files of bars and signals. What a file leaves ambiguous is refused, never guessed. */
@NullMarked
package io.barcast.barfile;

import org.jspecify.annotations.NullMarked;
