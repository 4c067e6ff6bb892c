package io.barcast.queue;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Jobs, newest first. {@code next} is the value of {@code before} that gives the following page, if there is one. */
public record JobPage(List<Job> jobs, @Nullable Long next) {}
