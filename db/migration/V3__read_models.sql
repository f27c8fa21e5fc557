-- Projections of the log, written in the transaction of the entry that changes them.

create table lobby (
    match_id   text collate "C" primary key,
    game       text             not null,
    status     text             not null,
    visibility text             not null,
    origin     text             not null,
    host_id    uuid             not null,
    rated      boolean          not null,
    version    integer          not null,
    awaited    integer[]        not null,
    deadlines  timestamptz[]    not null,
    outcome    text,
    winners    integer[],
    scores     integer[],
    reason     text,
    created_at timestamptz      not null,
    updated_at timestamptz      not null
);

create index lobby_newest on lobby (created_at, match_id);
create index lobby_by_status on lobby (status, created_at, match_id);
create index lobby_by_game on lobby (game, created_at, match_id);
create index lobby_by_host on lobby (host_id);

create table lobby_seats (
    match_id   text collate "C" not null,
    seat       integer          not null,
    player_id  uuid,
    bot        text,
    invitee_id uuid,
    resigned   boolean          not null,
    primary key (match_id, seat)
);

create index lobby_seats_by_player on lobby_seats (player_id) where player_id is not null;
create index lobby_seats_by_invitee on lobby_seats (invitee_id) where invitee_id is not null;

create table inbox (
    match_id  text collate "C" not null,
    player_id uuid             not null,
    game      text             not null,
    version   integer          not null,
    turn      integer          not null,
    since     timestamptz      not null,
    deadline  timestamptz,
    urgency   timestamptz      not null,
    primary key (match_id, player_id)
);

create index inbox_by_player on inbox (player_id, urgency, match_id);

-- One row for each person in a finished match.
create table results (
    match_id      text collate "C" not null,
    seat          integer          not null,
    player_id     uuid             not null,
    game          text             not null,
    verdict       text             not null,
    timeouts      integer          not null,
    answer_millis bigint,
    -- As a rated match left them.
    rating        integer,
    deviation     integer,
    rated_matches integer,
    finished_at   timestamptz      not null,
    primary key (match_id, seat)
);

create index results_by_player on results (player_id, game);

-- Each player's latest rated result.
create table ratings (
    player_id     uuid    not null,
    game          text    not null,
    rating        integer not null,
    deviation     integer not null,
    rated_matches integer not null,
    primary key (player_id, game)
);

create index ratings_by_game on ratings (game, rating desc);
