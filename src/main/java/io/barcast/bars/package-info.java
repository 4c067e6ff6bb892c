/** Stored bars and universes: their SQL, the service on them, and the choice of a job's symbols. */
@NullMarked
package io.barcast.bars;

import org.jspecify.annotations.NullMarked;
