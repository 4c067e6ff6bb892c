/** Who a caller is and what they may do: tokens, roles and the dashboard's sessions. */
@NullMarked
package io.barcast.access;

import org.jspecify.annotations.NullMarked;
