create table players (
    id            uuid        primary key,
    name          text        not null,
    -- The name with case and width folded away, which is what must be unique.
    name_key      text        not null constraint players_name_key unique,
    password_hash text        not null,
    email         text,
    confirmed     boolean     not null,
    mail          text        not null,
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

-- A vacation that is ended or changed keeps its row, with the time that it really lasted.
create table vacations (
    player_id uuid        not null references players on delete cascade,
    number    integer     not null,
    began_at  timestamptz not null,
    ends_at   timestamptz not null,
    primary key (player_id, number)
);

-- Signs tickets, reply addresses and the links in mail. The first node to need it makes it.
create table signing_key (
    only_row boolean primary key check (only_row),
    secret   text    not null
);
