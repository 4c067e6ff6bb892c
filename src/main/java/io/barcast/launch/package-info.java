/** Getting jobs worked: the dispatcher, its launcher, and the worker that a launcher starts. */
@NullMarked
package io.barcast.launch;

import org.jspecify.annotations.NullMarked;
