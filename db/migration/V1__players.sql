create table players (
    id            uuid        primary key,
    name          text        not null,
    -- The name with case and width folded away, which is what must be unique.
    name_key      text        not null constraint players_name_key unique,
    password_hash text        not null,
    email         text,
    created_at    timestamptz not null
);

create table tokens (
    id         uuid        primary key,
    player_id  uuid        not null references players on delete cascade,
    hash       text        not null unique,
    label      text,
    created_at timestamptz not null
);

create index tokens_by_player on tokens (player_id, created_at, id);
