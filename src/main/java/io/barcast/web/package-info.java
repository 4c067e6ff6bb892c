/** The dashboard: pages for people, made on the server from the same services as the API. */
@NullMarked
package io.barcast.web;

import org.jspecify.annotations.NullMarked;
