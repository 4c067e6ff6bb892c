create table web_session (
    key        text primary key, -- a hash of the cookie and of what granted the role
    name       text        not null,
    expires_at timestamptz not null
);

create index job_by_kind_and_state on job (kind, state, id);
create index job_failed on job (finished_at) where state = 'failed';
create index job_dependency_by_after on job_dependency (after_id);
create index trade_by_ratio on trade (job_id, ratio, symbol, position);

-- Unpacking a result would cost more than all the rest of a status request.
alter table job alter result set storage external;
