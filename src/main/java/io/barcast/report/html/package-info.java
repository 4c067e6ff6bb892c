/** The components that the dashboard's pages and the exported report are both made of. */
@NullMarked
package io.barcast.report.html;

import org.jspecify.annotations.NullMarked;
