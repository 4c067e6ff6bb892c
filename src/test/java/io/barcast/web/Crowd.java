package io.barcast.web;

import io.barcast.forecast.Preset;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.queue.schedule.ScheduleSpec;
import io.barcast.support.Json;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.util.List;
import java.util.Map;

/** An installation with many jobs and one backtest of many trades, made by copying the rows of a few real ones. */
record Crowd(Map<String, String> settings, long backtest, int trades) {
    static Crowd of(int jobs, int trades) {
        try (var app = new TestApp()) {
            GeneratedMarket market = Samples.market(Interval.DAY, 0.3);
            app.ingest(market.bars("A"), market.bars("B"));
            app.train("daily", Preset.ORION, "", "\"maxSteps\": 2");
            long forecast =
                    app.run("kind: forecast\nasOf: latest\nmodel: daily").id();
            long backtest = app.run(
                            "kind: backtest\nmodel: daily\nrules: {threshold: 0, longOnly: false, ratios: [1, 2]}")
                    .id();
            app.barcast
                    .schedules()
                    .put(Json.read(
                            "{\"name\": \"nightly\", \"minutesAfterClose\": 90, \"jobs\": [{\"kind\": \"ingest\"}]}",
                            ScheduleSpec.class));
            app.jdbi.useHandle(handle -> {
                handle.execute("""
                        insert into job (kind, state, spec, resolved, priority, retries, stall_seconds, attempt, schedule, slot, result, failure, created_at, finished_at)
                        select kind, case when n % 50 = 7 then 'failed' else 'succeeded' end, spec, resolved, 0, 3, 1800, 1, 'nightly', at,
                               case when n % 50 <> 7 then result end, case when n % 50 = 7 then '{"reason": "crashed", "message": "gone"}'::json end, at, at
                        from generate_series(1, ?) n, lateral (select now() - make_interval(mins => 10 * (? - n)) as at) time, job
                        where job.id = case when n % 10 < 2 then ? when n % 10 < 6 then ? else 1 end order by n
                        """, jobs, jobs, backtest, forecast);
                handle.execute(
                        "insert into job_attempt (job_id, number, launcher, started_at, ended_at) select id, 1, 'local', created_at, finished_at from job where id > ?",
                        backtest);
                handle.execute(
                        "insert into schedule_run select 'nightly', slot, id, null from job where id > ?", backtest);
                handle.execute(
                        "insert into backtest select id, '{}' from job where id > ? and kind = 'backtest' and state = 'succeeded'",
                        backtest);
                handle.execute("analyze");
                // The planner has no figures on these, as just after a backtest.
                handle.execute("alter table trade set (autovacuum_enabled = false)");
                handle.execute("delete from trade where position > 0");
                handle.execute("""
                        insert into trade select job_id, n, side, 1 + n * 4 / :all % 2, signal_time, entry_time, exit_time, entry, exit, gross_return, net_return, ambiguous,
                                                 case when n < :all / 2 then 'A' else 'B' end, reason
                        from trade, generate_series(1, :all - 1) n
                        """.replace(":all", Integer.toString(trades)));
            });
            return new Crowd(app.settings, backtest, trades);
        }
    }

    /** Every page that lists jobs or trades, at its start and far in. */
    List<String> pages() {
        String own = "/backtests/" + backtest;
        return List.of(
                "/",
                "/jobs",
                "/jobs?before=200",
                "/jobs?state=failed",
                "/jobs?state=cancelled",
                "/jobs?kind=train",
                "/jobs?kind=forecast&state=failed",
                "/jobs?schedule=nightly",
                "/jobs?schedule=nightly&kind=train",
                "/jobs?schedule=nightly&state=running",
                "/jobs/2",
                "/jobs/" + backtest,
                "/jobs/new?form=backtest",
                "/models",
                "/models/daily",
                "/forecasts",
                "/forecasts/3",
                "/backtests",
                "/backtests?before=500",
                own,
                own + "/trades?ratio=2",
                own + "/trades?ratio=2&symbol=B",
                own + "/trades?ratio=2&after=" + (trades - 100),
                "/data");
    }
}
