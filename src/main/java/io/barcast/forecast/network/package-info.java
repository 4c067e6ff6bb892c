/** The transformer: its inputs, its layers, its optimizer and its training loop. */
@NullMarked
package io.barcast.forecast.network;

import org.jspecify.annotations.NullMarked;
