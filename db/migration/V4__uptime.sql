-- When any node was last known to be up.
create table heartbeat (
    only_row boolean     primary key check (only_row),
    beat_at  timestamptz not null
);

-- The gaps in the heartbeat that were long enough for clocks to get them back.
create table outages (
    began_at timestamptz primary key,
    ended_at timestamptz not null
);
