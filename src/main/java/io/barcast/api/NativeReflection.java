package io.barcast.api;

import io.barcast.backtest.EquityCurves;
import io.barcast.backtest.Strategy;
import io.barcast.job.BacktestSpec;
import io.barcast.job.ForecastSpec;
import io.barcast.job.IngestSpec;
import io.barcast.job.Job;
import io.barcast.job.JobOptions;
import io.barcast.job.JobPage;
import io.barcast.job.JobSpec;
import io.barcast.job.Lease;
import io.barcast.job.LogLine;
import io.barcast.job.ShardSpec;
import io.barcast.job.SweepSpec;
import io.barcast.job.TrainSpec;
import io.barcast.job.WalkForwardSpec;
import io.barcast.kubernetes.ClusterSettings;
import io.barcast.model.ModelCard;
import io.barcast.model.ScoreTotals;
import io.barcast.schedule.Schedule;
import io.barcast.schedule.ScheduleSpec;
import io.barcast.store.ModelDetails;
import io.barcast.store.NightlyForecast;
import io.barcast.store.Promotion;
import io.barcast.task.BacktestResult;
import io.barcast.task.ComparisonResult;
import io.barcast.task.ForecastResult;
import io.barcast.task.IngestResult;
import io.barcast.task.TrainResult;
import io.quarkus.runtime.annotations.RegisterForReflection;

/** The types that a native server binds to JSON or to the command line, which a closed-world build cannot discover. */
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
            Lease.class,
            LogLine.class,
            Schedule.class,
            ScheduleSpec.class,
            ClusterSettings.class,
            ModelCard.class,
            Strategy.class,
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
            ScoreTotals.class,
            MarketResource.Members.class,
            Problem.class
        },
        classNames = {"org.postgresql.Driver", "com.zaxxer.hikari.HikariConfig"})
final class NativeReflection {
    private NativeReflection() {}
}
