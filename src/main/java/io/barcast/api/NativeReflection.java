package io.barcast.api;

import io.barcast.backtest.EquityCurves;
import io.barcast.backtest.TradingRules;
import io.barcast.bars.Undone;
import io.barcast.experiment.ComparisonResult;
import io.barcast.experiment.SweepPlan;
import io.barcast.experiment.SweepSpec;
import io.barcast.experiment.WalkForwardPlan;
import io.barcast.experiment.WalkForwardSpec;
import io.barcast.forecast.Overrides;
import io.barcast.forecast.ScoreTotals;
import io.barcast.forecast.model.ModelCard;
import io.barcast.forecast.prior.Prior;
import io.barcast.ingest.IngestResult;
import io.barcast.ingest.IngestSpec;
import io.barcast.market.CalendarSpec;
import io.barcast.queue.Job;
import io.barcast.queue.JobOptions;
import io.barcast.queue.JobPage;
import io.barcast.queue.JobSpec;
import io.barcast.queue.Lease;
import io.barcast.queue.LogLine;
import io.barcast.queue.kubernetes.ClusterSettings;
import io.barcast.queue.schedule.Schedule;
import io.barcast.queue.schedule.ScheduleSpec;
import io.barcast.strategy.BacktestPlan;
import io.barcast.strategy.BacktestResult;
import io.barcast.strategy.BacktestSpec;
import io.barcast.strategy.ForecastPlan;
import io.barcast.strategy.ForecastResult;
import io.barcast.strategy.ForecastSpec;
import io.barcast.strategy.NightlyForecast;
import io.barcast.strategy.ShardSpec;
import io.barcast.strategy.Strategy;
import io.barcast.training.ModelDetails;
import io.barcast.training.Promotion;
import io.barcast.training.TrainPlan;
import io.barcast.training.TrainResult;
import io.barcast.training.TrainSpec;
import io.quarkus.runtime.annotations.RegisterForReflection;

/** The types that a native server binds to JSON, which a closed-world build cannot discover. */
@RegisterForReflection(
        registerFullHierarchy = true,
        targets = {
            Job.class,
            JobPage.class,
            JobOptions.class,
            JobSpec.class,
            IngestSpec.class,
            TrainSpec.class,
            ForecastSpec.class,
            BacktestSpec.class,
            ShardSpec.class,
            TrainPlan.class,
            ForecastPlan.class,
            BacktestPlan.class,
            SweepPlan.class,
            WalkForwardPlan.class,
            Lease.class,
            LogLine.class,
            Schedule.class,
            ScheduleSpec.class,
            ClusterSettings.class,
            ModelCard.class,
            Prior.State.class,
            Overrides.class,
            TradingRules.class,
            EquityCurves.class,
            IngestResult.class,
            TrainResult.class,
            ForecastResult.class,
            BacktestResult.class,
            ComparisonResult.class,
            SweepSpec.class,
            WalkForwardSpec.class,
            ModelDetails.class,
            Promotion.class,
            NightlyForecast.class,
            Strategy.class,
            Strategy.Equity.class,
            ScoreTotals.class,
            MarketResource.Members.class,
            CalendarSpec.File.class,
            Undone.class,
            Problem.class
        },
        classNames = {
            "io.barcast.bars.ActionStep",
            "io.barcast.strategy.StoredBook$Terms",
            "io.barcast.strategy.StrategySpec$File"
        })
final class NativeReflection {
    private NativeReflection() {}
}
