-- A load is an ingest or a deletion. Its id is its job's; a deletion takes the next number that a job would have had.
create table load (
    id        bigint primary key,
    position  bigint generated always as identity unique, -- the order in which loads took effect
    kind      text        not null check (kind in ('ingest', 'deletion')),
    loaded_at timestamptz not null default clock_timestamp(),
    undone_at timestamptz,
    files     text[]      not null default '{}',
    -- The rest sums up its steps.
    symbols   text[]      not null default '{}',
    added     bigint      not null default 0,
    replaced  bigint      not null default 0,
    unchanged bigint      not null default 0,
    removed   bigint      not null default 0,
    actions   bigint      not null default 0,
    bytes     bigint      not null default 0
);

-- What a load gave for one symbol, and what that changed.
create table load_step (
    id         bigint generated always as identity primary key,
    load_id    bigint           not null references load on delete cascade,
    symbol     text collate "C" not null,
    interval   text,                      -- null for splits and dividends
    first_date date,                      -- both are null if the step had nothing to work on
    last_date  date,
    added      integer          not null,
    replaced   integer          not null,
    unchanged  integer          not null,
    removed    integer          not null,
    scale      double precision not null,
    record     bytea                      -- how to take it back and to repeat it; null once it is undone
);
create index load_step_by_load on load_step (load_id);
create index load_step_by_symbol on load_step (symbol, id);
-- Records come compressed.
alter table load_step alter record set storage external;

-- The stretches in which a series' prices or factors already allow for splits and dividends, as pairs of epoch seconds.
alter table series add allowed_for bigint[] not null default '{}';
update series set allowed_for = array[extract(epoch from first_time)::bigint - 1, extract(epoch from dividends_included_to)::bigint]
where dividends_included_to is not null;
alter table series drop dividends_included_to;

-- Actions that were stored without a check against the bars keep the effect that they had.
alter table corporate_action add checked boolean not null default false;
