-- Users' own calendars. The built-in ones are not stored.
create table calendar (
    name       text collate "C" primary key,
    definition json    not null,
    deleted    boolean not null default false -- the row stays, since undoing a deletion of bars can bring it back into use
);

-- All the series of one symbol have the same calendar.
alter table series add column calendar text collate "C" not null default 'nyse';

update job set result = (result::jsonb || '{"calendar": "nyse", "zone": "America/New_York"}')::json
where kind = 'backtest' and result is not null;
