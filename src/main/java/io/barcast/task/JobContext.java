package io.barcast.task;

import io.barcast.support.Progress;
import io.barcast.support.Source;
import io.barcast.tensor.Compute;
import java.util.List;
import java.util.function.Supplier;

/** What a worker gives a task. Asking for {@code compute} loads libtorch. */
public record JobContext(long job, List<Source> files, Progress progress, Supplier<Compute> compute) {}
