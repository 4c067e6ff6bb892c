/** What users take away: CSV files, tables, charts and the HTML report. */
@NullMarked
package io.barcast.report;

import org.jspecify.annotations.NullMarked;
