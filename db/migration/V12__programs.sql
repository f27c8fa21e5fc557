alter table players add column program boolean not null default false;

-- A token with no scopes has every right.
alter table tokens add column scopes text[], add column expires_at timestamptz, add column last_used_at timestamptz;

-- A program that waits for a player's approval. It goes with the token that answered it, so a password reset takes an approval back.
create table device_requests (
    code_hash   text        primary key,
    user_code   text        not null unique,
    label       text        not null,
    scopes      text[]      not null,
    expires_at  timestamptz not null,
    polled_at   timestamptz,
    answered_by uuid        references tokens on delete cascade,
    approved    boolean
);

create index device_requests_by_age on device_requests (expires_at);
create index device_requests_by_token on device_requests (answered_by) where answered_by is not null;

-- How much of a match is numbered among a player's updates. A row goes once that is the whole of a finished match.
create table followed_matches (
    match_id  text collate "C" not null,
    player_id uuid             not null,
    version   integer          not null,
    primary key (match_id, player_id)
);

create index followed_by_player on followed_matches (player_id);

insert into followed_matches
select match_id, player_id, version from lobby join lobby_seats using (match_id)
where status in ('OPEN', 'RUNNING') and player_id is not null
union
select match_id, host_id, version from lobby where status in ('OPEN', 'RUNNING') and tournament_id is null;

-- The entries after one version and up to another. Readers write these rows, so a player with no stream has none.
create table match_updates (
    player_id uuid             not null,
    number    bigint           not null,
    match_id  text collate "C" not null,
    after     integer          not null,
    version   integer          not null,
    at        timestamptz      not null,
    primary key (player_id, number)
);

create index match_updates_by_age on match_updates (at);

-- The finished public matches. Each is numbered after its commit, so none turns up behind a reader's cursor.
create table endings (
    match_id text collate "C" primary key,
    game     text             not null,
    ended_at timestamptz      not null,
    number   bigint           unique
);

create index endings_by_game on endings (game, number);

insert into endings
select match_id, game, updated_at, row_number() over (order by updated_at, match_id) from lobby
where status = 'FINISHED' and visibility = 'PUBLIC' and origin <> 'IMPORT';
