/** The ingest job, which loads users' files and the operator's feeds. */
@NullMarked
package io.barcast.ingest;

import org.jspecify.annotations.NullMarked;
