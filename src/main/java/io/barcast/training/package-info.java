/** The train job, the model registry, and promotion. */
@NullMarked
package io.barcast.training;

import org.jspecify.annotations.NullMarked;
