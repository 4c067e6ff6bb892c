/** What any job is: its spec, state, attempts, lease, log and files. */
@NullMarked
package io.barcast.job;

import org.jspecify.annotations.NullMarked;
