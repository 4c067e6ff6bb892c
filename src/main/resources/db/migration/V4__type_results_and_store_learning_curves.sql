-- Whether the job's files are deleted once no retry will read them.
alter table job add discards_files boolean not null default false;
update job set discards_files = true where kind = 'ingest';

-- Each attempt's learning curve, until its job succeeds and the result holds the curve.
create table learning_point (
    job_id          bigint           not null references job on delete cascade,
    attempt         integer          not null,
    step            integer          not null,
    train_loss      double precision, -- null before the first step
    validation_loss double precision not null,
    primary key (job_id, attempt, step)
);
-- Earlier schemas kept these points only as lines of the log.
insert into learning_point
select job_id, l.attempt, found[1]::integer, found[2]::double precision, found[3]::double precision
from job_log l join job on job.id = job_id,
     regexp_match(text, 'step (\d+) of \d+: training loss (\d+\.\d+), validation loss (\d+\.\d+)') found
where kind = 'train' and state <> 'succeeded' and found is not null
on conflict do nothing;

-- The rest gives the jobs of schema 1 the fields that later ones have.

update job set resolved = (resolved::jsonb || jsonb_build_object(
        'promote', case when state = 'succeeded' then 'always' else 'if-no-worse' end))::json
where kind = 'train' and resolved is not null and resolved -> 'promote' is null;

update job set result = (result::jsonb || jsonb_build_object(
        'promotion', '{"promoted": true, "reason": "every new version was promoted at the time", "contest": null}'::jsonb,
        'settings', result::jsonb -> 'settings' || '{"target": "close", "covariates": [], "learnedScale": false}'))::json
where kind = 'train' and result is not null and result -> 'promotion' is null;

-- A forecast followed the default rules of its version's preset, which was helios or nova.
update job set resolved = (resolved::jsonb || jsonb_build_object('live', false, 'rules', jsonb_build_object(
        'protocol', 'default', 'ratios', '[1.0, 2.0, 3.0, 5.0, 0.0]'::jsonb, 'maxHold', case when helios then 40 else 21 end,
        'fills', 'stop-first', 'costBps', 5.0, 'slippageBps', 1.0, 'overlap', false, 'threshold', card -> 'threshold',
        'longOnly', not helios, 'signalStride', 1, 'finerBars', true)))::json
from (select name || '@' || version as model, card::jsonb, card ->> 'preset' = 'helios' as helios from model_version) v
where kind = 'forecast' and resolved ->> 'model' = v.model and resolved -> 'rules' is null;

update job shard set resolved = jsonb_set(shard.resolved::jsonb, '{of}', parent.resolved::jsonb)::json
from job parent
where shard.kind = 'shard' and parent.id = shard.parent_id and shard.resolved -> 'of' -> 'rules' is null;

update job set result = (result::jsonb || jsonb_build_object('settled', 0, 'notes', '[]'::jsonb, 'forecasts', (
        select jsonb_agg(signal || '{"bracket": null, "blockedBy": [], "values": []}' order by position)
        from jsonb_array_elements(result::jsonb -> 'forecasts') with ordinality as listed (signal, position))))::json
where kind = 'forecast' and result is not null and result -> 'notes' is null;

-- A backtest made its own forecasts. Without a fingerprint of their bars, they are never reused.
alter table forecast_run alter data drop not null;
insert into forecast_run (job_id, symbol, model_version_id, first_date, last_date, stride, adviser, made_by)
select job.id, traded ->> 'symbol', v.id, (resolved ->> 'from')::date, (resolved ->> 'to')::date,
       (resolved -> 'rules' ->> 'signalStride')::integer, false, job.id
from job join model_version v on resolved ->> 'model' = name || '@' || version, json_array_elements(result -> 'symbols') traded
where kind = 'backtest' and result -> 'blocked' is null;

update job set result = (result::jsonb || '{"blocked": [], "reusedForecasts": 0}')::json
where kind = 'backtest' and result is not null and result -> 'blocked' is null;
