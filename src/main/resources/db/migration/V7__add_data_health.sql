-- What the checks of a series' bars have found.
create table finding (
    series_id integer          not null references series on delete cascade,
    time      bigint           not null, -- a bar's stamp, in epoch seconds
    kind      text             not null,
    factor    double precision not null,
    text      text             not null,
    explained boolean          not null default false, -- a jump that a split or dividend accounts for
    fresh     boolean          not null default true,  -- only until the transaction that found it has reported it
    primary key (series_id, time, kind)
);
create index finding_fresh on finding (series_id) where fresh;

-- The findings that are not explained, so that listing the health of all series reads a few rows for each.
create table finding_count (
    series_id integer not null references series on delete cascade,
    kind      text    not null,
    count     integer not null,
    primary key (series_id, kind)
);

-- The series that are already stored get checked when the database is next opened, and new ones as they are loaded.
alter table series add checked boolean not null default false;
alter table series alter checked set default true;
create index series_unchecked on series (id) where not checked;
