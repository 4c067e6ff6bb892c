/** The transformer, its optimizer, and the loops that train and run it. Only a worker loads this package. */
@NullMarked
package io.barcast.forecast.network;

import org.jspecify.annotations.NullMarked;
