package io.barcast.job;

import io.barcast.support.Source;
import java.util.List;

/** What the queue needs to know about each kind of work. Both calls are quick, and neither loads libtorch. */
public interface Planner {
    /** Checks a spec against what is stored, and fills in its defaults. */
    JobSpec resolve(JobSpec spec, List<Source> files);

    /** Divides a resolved forecast or backtest into at most this many parts. */
    List<ShardSpec> split(JobSpec resolved, int shards);
}
