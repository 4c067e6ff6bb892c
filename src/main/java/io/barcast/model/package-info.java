/** Presets, windows, recipes, baselines and scores: all of a model but its network. */
@NullMarked
package io.barcast.model;

import org.jspecify.annotations.NullMarked;
