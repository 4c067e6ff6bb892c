package io.barcast.strategy;

import io.barcast.queue.JobPlan;

/** The plan of a job whose forecasts shards can make. */
sealed interface ShardedPlan extends JobPlan permits ForecastPlan, BacktestPlan {}
