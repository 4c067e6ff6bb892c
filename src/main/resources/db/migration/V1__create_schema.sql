create table blob (
    id bigint generated always as identity primary key
);

create table blob_chunk (
    blob_id  bigint  not null references blob on delete cascade,
    position integer not null,
    bytes    bytea   not null,
    primary key (blob_id, position)
);
-- Weights and gzipped files do not compress.
alter table blob_chunk alter bytes set storage external;

create table job (
    id              bigint generated always as identity primary key,
    kind            text        not null,
    state           text        not null check (state in ('queued', 'running', 'succeeded', 'failed', 'cancelled')),
    spec            json        not null,
    resolved        json,                           -- null until the jobs that it waits for have ended
    priority        integer     not null,
    retries         integer     not null,
    timeout_seconds integer,
    stall_seconds   integer     not null,
    parent_id       bigint references job,
    schedule        text,
    slot            timestamptz,
    idempotency_key text unique,
    request_hash    bytea,
    attempt         integer     not null default 0, -- the latest attempt's number, which every worker's write checks
    faults          integer     not null default 0, -- attempts that have used a retry
    not_before      timestamptz not null default now(),
    lease_until     timestamptz,                    -- until a worker has begun, the start deadline
    progress        json,
    progress_at     timestamptz,                    -- when the progress last moved
    waiting         json,                           -- why the attempt's worker has not begun
    result          json,
    failure         json,
    created_at      timestamptz not null default now(),
    finished_at     timestamptz
);
create index job_by_state on job (state, id);
create index job_by_kind on job (kind, id);
create index job_by_parent on job (parent_id) where parent_id is not null;
create index job_by_schedule on job (schedule, id) where schedule is not null;
create index job_queue on job (priority desc, id) where state = 'queued';

create table job_dependency (
    job_id       bigint  not null references job on delete cascade,
    after_id     bigint  not null references job,
    must_succeed boolean not null,
    primary key (job_id, after_id)
);

create table job_attempt (
    job_id     bigint      not null references job on delete cascade,
    number     integer     not null,
    launcher   text        not null,
    worker     text,                               -- the pod or host that took it up
    launched   boolean     not null default false, -- whether its Kubernetes Job was created
    released   boolean     not null default false, -- whether that Job has been cleared away
    started_at timestamptz not null default now(),
    begun_at   timestamptz,
    ended_at   timestamptz,
    failure    json,
    primary key (job_id, number)
);
create index job_attempt_unreleased on job_attempt (job_id) where launcher = 'kubernetes' and not released;

create table checkpoint (
    job_id  bigint primary key references job on delete cascade,
    blob_id bigint not null unique references blob on delete cascade
);

create table schedule (
    name       text primary key,
    definition json        not null,
    from_file  boolean     not null,
    paused     boolean     not null,
    next_slot  timestamptz not null,
    created_at timestamptz not null default now()
);

create table schedule_run (
    schedule  text        not null references schedule on delete cascade,
    slot      timestamptz not null,
    last_job  bigint references job, -- null if the slot was skipped
    skipped   text,
    primary key (schedule, slot)
);

create table job_log (
    job_id  bigint      not null references job on delete cascade,
    id      bigint generated always as identity,
    attempt integer     not null,
    time    timestamptz not null default now(),
    text    text        not null,
    primary key (job_id, id)
);
create index job_log_by_time on job_log (time);

create table job_file (
    job_id   bigint  not null references job on delete cascade,
    position integer not null,
    name     text    not null,
    blob_id  bigint  not null unique references blob on delete cascade,
    primary key (job_id, position)
);

create table dispatcher (
    id          uuid primary key,
    alive_until timestamptz not null
);

-- At most one row. A gap between checks of the leases means that workers may not have been able to renew them either.
create table lease_watch (
    one          boolean primary key default true check (one),
    checked_at   timestamptz not null,
    steady_since timestamptz not null
);

create table series (
    id         integer generated always as identity primary key,
    symbol     text collate "C" not null,
    interval   text        not null,
    first_time timestamptz not null,
    last_time  timestamptz not null,
    bars       bigint      not null default 0,
    generated  boolean     not null,
    dividends_included_to timestamptz, -- up to here, the loaded prices or their factors already allow for dividends
    unique (symbol, interval)
);

-- The three large tables have no foreign keys, which COPY would check row by row.
create table bar (
    time      timestamptz      not null, -- the bar's start; midnight UTC for daily and weekly bars
    open      double precision not null,
    high      double precision not null,
    low       double precision not null,
    close     double precision not null,
    volume    double precision not null,
    series_id integer          not null,
    primary key (series_id, time)
);

-- What a series' loaded prices are multiplied by, from this bar on.
create table price_factor (
    time      timestamptz      not null,
    value     double precision not null,
    series_id integer          not null references series on delete cascade,
    primary key (series_id, time)
);

create table corporate_action (
    symbol text collate "C" not null,
    date   date             not null, -- the ex-date
    kind   text             not null check (kind in ('split', 'dividend')),
    value  double precision not null, -- new shares for each old one, or cash for each share
    primary key (symbol, date, kind)
);

create table universe (
    name    text collate "C" primary key,
    symbols text[] not null
);

create table inbox_file (
    name    text primary key,
    version text not null -- its size and time of change when it was loaded
);

create table table_mark (
    source   text not null,
    symbol   text collate "C" not null,
    interval text not null,
    date     date not null, -- of the newest bar that the source has given
    primary key (source, symbol)
);

create table model_version (
    id         bigint generated always as identity primary key,
    name       text        not null,
    version    integer     not null,
    job_id     bigint      not null unique references job,
    card       json        not null,
    weights_id bigint      not null unique references blob,
    created_at timestamptz not null default now(),
    unique (name, version)
);

create table forecast (
    job_id           bigint           not null,
    model_version_id bigint           not null,
    time             timestamptz      not null, -- the bar at whose close it was made
    anchor_close     double precision not null,
    symbol           text collate "C" not null,
    log_returns      real[]           not null, -- from the anchor close: every quantile of the first step, then the next
    primary key (job_id, symbol, time)
);

create table backtest (
    job_id bigint primary key references job on delete cascade,
    equity json not null
);

create table trade (
    job_id       bigint           not null,
    position     integer          not null,
    side         integer          not null, -- 1 long, -1 short
    ratio        double precision not null,
    signal_time  timestamptz      not null,
    entry_time   timestamptz      not null,
    exit_time    timestamptz      not null,
    entry        double precision not null,
    exit         double precision not null,
    gross_return double precision not null,
    net_return   double precision not null,
    ambiguous    boolean          not null,
    symbol       text collate "C" not null,
    reason       text             not null,
    primary key (job_id, position)
);

-- Where the server has TimescaleDB, bars and forecasts are hypertables. Chunks are a year long, so that decades of daily
-- bars do not make thousands of them.
do $$
declare
    extension_schema text;
    hypertable       text;
begin
    -- This setting exists only if the library is preloaded, without which creating the extension ends the session.
    if current_setting('timescaledb.disable_load', true) is not null then
        begin
            create extension if not exists timescaledb schema public;
        exception when insufficient_privilege then
            raise notice 'TimescaleDB is installed, but this role may not enable it';
        end;
    end if;
    select extnamespace::regnamespace::text into extension_schema from pg_extension where extname = 'timescaledb';
    if extension_schema is not null then
        foreach hypertable in array array['barcast.bar', 'barcast.forecast'] loop
            execute format(
                'select %s.create_hypertable(%L, %L, chunk_time_interval => interval %L, create_default_indexes => false)',
                extension_schema, hypertable, 'time', '365 days');
        end loop;
    end if;
end
$$;
