/** A model version: its card, and the recipe that names its forecaster. */
@NullMarked
package io.barcast.forecast.model;

import org.jspecify.annotations.NullMarked;
