-- An imported version has no job, and may have come without its provenance.
alter table model_version alter job_id drop not null, add provenance json;
update model_version set provenance = json_build_object(
        'spec', resolved,
        'curve', json_build_object('points', result -> 'curve', 'steps', result -> 'steps', 'bestStep', result -> 'bestStep',
                                   'stoppedEarly', result -> 'stoppedEarly', 'windowsPerSecond', result -> 'windowsPerSecond'),
        'validation', result -> 'validation',
        'validationBySymbol', '{}'::json)
from job where job.id = job_id;

-- A name means the version of its latest row.
create table promotion (
    id               bigint generated always as identity primary key,
    name             text        not null,
    model_version_id bigint      not null references model_version,
    at               timestamptz not null,
    cause            text        not null,
    contest          json
);
create index promotion_by_name on promotion (name, at, id);
-- Under schema 1, a name meant its newest version.
insert into promotion (name, model_version_id, at, cause)
select name, id, max(created_at) over (partition by name order by version), case when version = 1 then 'first' else 'always' end
from model_version order by name, version;

-- A training job that has not succeeded may have a checkpoint, which goes on under the recipe that it began with.
update job set resolved = (resolved::jsonb || jsonb_build_object(
        'promote', 'always',
        'overrides', coalesce(resolved::jsonb -> 'overrides', '{}') || '{"learnedScale": false}'))::json
where kind = 'train' and state in ('queued', 'running') and resolved is not null;

-- An adviser's forecasts are those of an ensemble member or a volatility gate.
alter table forecast add adviser boolean not null default false;
alter table forecast drop constraint forecast_pkey;
alter table forecast add primary key (job_id, symbol, model_version_id, time);

-- One version's forecasts for one symbol over some dates. Another job may reuse them while the bars are the same.
create table forecast_run (
    job_id           bigint  not null,
    symbol           text collate "C" not null,
    model_version_id bigint  not null,
    first_date       date    not null,
    last_date        date    not null,
    stride           integer not null, -- 0 for the last bar alone
    adviser          boolean not null,
    data             text    not null, -- the fingerprint of the bars behind them
    made_by          bigint  not null, -- the job that ran the network
    scores           json,
    yardstick        json,
    primary key (job_id, symbol, model_version_id, first_date)
);
create index forecast_run_by_data on forecast_run (model_version_id, data);

-- The live record. The first forecast from a bar stands, whatever is run later.
create table nightly_forecast (
    name             text             not null,
    time             timestamptz      not null,
    symbol           text collate "C" not null,
    model_version_id bigint           not null references model_version,
    job_id           bigint           not null references job,
    signal           json             not null,
    yardstick        json             not null,
    outcome          double precision,
    trade_state      text             not null,
    trade            json,
    exit_time        timestamptz,
    earned           double precision, -- by the paper trade after costs, as a fraction of all capital
    primary key (name, time, symbol)
);
create index nightly_forecast_by_symbol on nightly_forecast (name, symbol, time);
create index nightly_forecast_unsettled on nightly_forecast (name) where outcome is null or trade_state in ('waiting', 'open');

create table nightly_score (
    model_version_id bigint not null references model_version,
    date             date   not null, -- on which the forecasts were made
    totals           json   not null,
    primary key (model_version_id, date)
);
