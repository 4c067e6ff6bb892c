/** The few things that every package needs: input errors, JSON and progress. */
@NullMarked
package io.barcast.support;

import org.jspecify.annotations.NullMarked;
