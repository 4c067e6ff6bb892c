package io.barcast.task;

import static java.util.Objects.requireNonNull;

import io.barcast.job.Job;
import io.barcast.job.JobSpec;
import io.barcast.job.ShardSpec;
import io.barcast.model.Forecasts;
import io.barcast.model.Scorecard;
import io.barcast.store.ForecastStore;
import io.barcast.store.Stores;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a shard passes to its parent beside its stored forecasts. {@code scores} is only a backtest's. */
record ShardResult(List<Skipped> skipped, Scorecard.@Nullable Totals scores) {

    /** What a job's shards made, for the job to put together. */
    record Gathered(ForecastStore store, Map<String, Long> shardOf, List<ShardResult> results) {
        static Gathered from(Stores stores, JobContext context, Selection selection) {
            var gathered = new Gathered(stores.forecasts(), new HashMap<>(), new ArrayList<>());
            for (Job shard : context.shards()) {
                ShardResult result = shard.resultAs(ShardResult.class);
                gathered.results.add(result);
                selection.skipped().addAll(result.skipped());
                ((ShardSpec) JobSpec.of(requireNonNull(shard.resolved())))
                        .symbols()
                        .forEach(symbol -> gathered.shardOf.put(symbol, shard.id()));
            }
            selection.series().stream()
                    .filter(series -> !gathered.shardOf.containsKey(series.symbol()))
                    .forEach(series -> selection.skip(series.symbol(), "had no bars when the job was divided"));
            return gathered;
        }

        Optional<Forecasts> read(String symbol) {
            return Optional.ofNullable(shardOf.get(symbol)).flatMap(shard -> store.read(shard, symbol));
        }
    }
}
