-- A strategy is the last of its books. All from terms on is null until the book's first night.
create table book (
    id         bigint generated always as identity primary key,
    strategy   text collate "C" not null,
    number     integer not null,
    definition json    not null,
    terms      json,                  -- the bars, symbols and rules that its first night fixed
    first_time timestamptz,           -- the bars of its first and last nights
    last_time  timestamptz,
    job_id     bigint references job, -- the night that last drew it up, under whose id its trades are stored
    state      json,
    equity     json,
    unique (strategy, number)
);

-- What a strategy made of a forecast. Moves are fractions of the close.
create table decision (
    book_id          bigint           not null references book on delete cascade,
    symbol           text collate "C" not null,
    time             timestamptz      not null,
    move             double precision not null,
    low              double precision not null,
    high             double precision not null,
    declined         text,            -- why it is no signal
    model_version_id bigint           not null references model_version,
    job_id           bigint           not null references job,
    data             text,            -- the fingerprint of the bars behind it
    backfilled       boolean          not null,
    primary key (book_id, symbol, time)
);

-- Without the calendar, only a night that was run well after any next open is known to be late.
update job set result = (result::jsonb || jsonb_build_object(
        'live', resolved::jsonb -> 'live', 'late', finished_at > (resolved ->> 'asOf')::timestamp at time zone 'UTC' + interval '5 days'))::json
where kind = 'forecast' and result is not null;

alter table nightly_forecast
    add late       boolean not null default false, -- made after the next open
    add production boolean not null default true,  -- if not, it gives way to a scheduled night's
    add book_id    bigint references book on delete set null;
update nightly_forecast n set late = (result ->> 'late')::boolean from job where job.id = n.job_id;

alter table nightly_score add late boolean not null default false, drop constraint nightly_score_pkey,
    add primary key (model_version_id, date, late);
update nightly_score s set late = true
where not exists (select from nightly_forecast n join job on job.id = n.job_id
                  where n.model_version_id = s.model_version_id and not n.late
                    and (resolved ->> 'asOf')::date between s.date and s.date + 6);

-- The rest moves each model's paper trades into the book of a strategy that has the model's name and last rules.

create temporary table paper on commit drop as
select n.name, job.id as job_id, first_time, last_time, symbols, one_rule, bars,
       case when n.name ~ '^[a-z0-9]([a-z0-9-]{0,38}[a-z0-9])?$' then n.name else 'paper-' || job.id end as strategy,
       coalesce(jsonb_strip_nulls(spec::jsonb) -> 'rules', '{}') - 'signalStride' || changes - 'signalStride' as given,
       resolved::jsonb -> 'rules' || changes as rules
from (select name, min(time) as first_time, max(time) as last_time, jsonb_agg(distinct symbol) as symbols,
             (array_agg(job_id order by time desc, job_id desc))[1] as job_id,
             (array_agg(model_version_id order by time desc, job_id desc))[1] as version,
             count(distinct (resolved::jsonb -> 'rules') - 'threshold') = 1 as one_rule
      from nightly_forecast join job on job.id = job_id group by name having bool_or(trade_state != 'none')) n
join job on job.id = n.job_id
cross join lateral (select card -> 'settings' ->> 'interval' as bars from model_version where id = n.version) v
-- Paper trades were made at the first ratio, and from the last bar of the day.
cross join lateral (select jsonb_build_object(
        'ratios', jsonb_build_array(resolved::jsonb -> 'rules' -> 'ratios' -> 0),
        'signalStride', case bars when '1m' then 390 when '5m' then 78 when '15m' then 26 when '30m' then 13 when '1h' then 7 else 1 end) as changes) c;

insert into book (strategy, number, definition, terms, first_time, last_time, job_id)
select strategy, 1, json_build_object('name', strategy, 'model', name, 'symbols', symbols, 'rules', given),
       json_build_object('interval', bars, 'symbols', symbols, 'rules', rules), first_time, last_time, job_id
from paper;
update nightly_forecast n set book_id = book.id from paper join book using (strategy) where paper.name = n.name;

insert into decision
select book_id, n.symbol, time, (signal ->> 'move')::float8,
       (signal -> 'values' ->> 0)::float8 / (signal ->> 'close')::float8 - 1,
       (signal -> 'values' ->> -1)::float8 / (signal ->> 'close')::float8 - 1,
       case when signal ->> 'signal' != 'none' then null when json_array_length(signal -> 'blockedBy') > 0 then 'gate' else 'below-threshold' end,
       n.model_version_id, n.job_id, data, late
from nightly_forecast n left join forecast_run r on (r.job_id, r.symbol, r.model_version_id) = (n.job_id, n.symbol, n.model_version_id)
where book_id is not null;

create temporary table paper_trade on commit drop as
select n.*, side, (trade ->> 'entry')::float8 as entry, (trade ->> 'exit')::float8 as exit,
       (resolved -> 'rules' -> 'ratios' ->> 0)::float8 as ratio,
       1e6 * (signal -> 'bracket' ->> 'weight')::float8 / (trade ->> 'entry')::float8 as shares
from nightly_forecast n join job on job.id = n.job_id
cross join lateral (select case signal ->> 'signal' when 'long' then 1 else -1 end as side) s
where trade_state in ('open', 'closed');

insert into trade (job_id, position, side, ratio, signal_time, entry_time, exit_time, entry, exit, gross_return, net_return, ambiguous, symbol, reason)
select book.job_id, row_number() over (partition by book_id order by symbol, time) - 1, side, ratio, time,
       (trade ->> 'entryTime')::timestamp at time zone 'UTC', exit_time, entry, exit, side * (exit / entry - 1),
       (trade ->> 'netReturn')::float8, false, symbol, trade ->> 'reason'
from paper_trade join book on book.id = book_id;

-- Paper returns were not compounded. The book's next night draws it up anew, with its orders.
update book set
    equity = (select coalesce(json_agg(json_build_object('date', date, 'equity', 1e6 * (1 + earned)) order by date), '[]')
              from (select date, sum(sum(earned)) over (order by date) as earned
                    from (select (exit_time at time zone 'UTC')::date as date, earned from paper_trade where book_id = book.id) t
                    group by date) days),
    state = (select json_build_object(
                    'bar', (select signal ->> 'timestamp' from nightly_forecast where book_id = book.id and time = last_time limit 1),
                    'zone', 'America/New_York', 'expires', last_time, 'backfilled', (select (result ->> 'late')::boolean from job where id = book.job_id),
                    'equity', 1e6 * (1 + coalesce(sum(earned), 0)),
                    'cash', 1e6 * (1 + coalesce(sum(earned), 0)) - coalesce(sum(side * shares * exit) filter (where trade_state = 'open'), 0),
                    'generated', (select (result ->> 'generated')::boolean from job where id = book.job_id),
                    'orders', '[]'::json, 'declined', '[]'::json, 'lacking', '[]'::json,
                    'positions', coalesce(json_agg(json_build_object(
                            'symbol', symbol, 'side', signal ->> 'signal', 'shares', shares, 'entryTime', trade ->> 'entryTime',
                            'entry', entry, 'close', exit, 'value', side * shares * exit,
                            'target', entry * (1 + (signal ->> 'move')::float8),
                            'stop', entry * (1 - (signal ->> 'move')::float8 / nullif(ratio, 0)), 'backfilled', late)
                            order by symbol, time) filter (where trade_state = 'open'), '[]'))
             from paper_trade where book_id = book.id);

-- A book has one set of rules. Paper trades that were made by several stay as they are, in a closed book.
insert into book (strategy, number, definition) select strategy, 2, definition from paper join book using (strategy) where not one_rule;

drop index nightly_forecast_unsettled;
alter table nightly_forecast drop trade_state, drop trade, drop exit_time, drop earned;
