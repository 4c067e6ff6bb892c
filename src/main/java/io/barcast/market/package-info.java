/** Bars as primitive columns, symbols, the exchange calendar, cleaning rules and generated markets. */
@NullMarked
package io.barcast.market;

import org.jspecify.annotations.NullMarked;
