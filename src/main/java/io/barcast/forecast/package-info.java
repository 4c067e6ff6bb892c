/** Presets, windows, recipes, baselines and scores: all of a model but its network. */
@NullMarked
package io.barcast.forecast;

import org.jspecify.annotations.NullMarked;
