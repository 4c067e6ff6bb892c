/** PostgreSQL itself: the embedded server, connections, migrations, bulk transfer and backups. */
@NullMarked
package io.barcast.db;

import org.jspecify.annotations.NullMarked;
