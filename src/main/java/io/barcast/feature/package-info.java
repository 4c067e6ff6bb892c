/** Technical indicators, and the input channels made from them. */
@NullMarked
package io.barcast.feature;

import org.jspecify.annotations.NullMarked;
