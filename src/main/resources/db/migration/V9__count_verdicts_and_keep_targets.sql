-- Where a trade's target lay, as a signed fraction of its entry. Null for the trades of earlier schemas.
alter table trade add move double precision;

-- The dates of each backtest that was judged to have an edge or none.
create table judged_range (
    job_id     bigint primary key references job on delete cascade,
    first_date date    not null,
    last_date  date    not null,
    generated  boolean not null
);
insert into judged_range
select id, (result -> 'range' ->> 'from')::date, (result -> 'range' ->> 'to')::date, (result ->> 'generated')::boolean
from job
where kind = 'backtest' and exists (
    select from json_array_elements(result -> 'sweep') ratio where ratio ->> 'verdict' in ('edge', 'no-edge'));
