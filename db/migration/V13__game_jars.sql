-- A time in which a game with matches was not loaded, which their clocks get back. It has no end while that lasts.
create table game_absences (
    game     text        not null,
    began_at timestamptz not null,
    ended_at timestamptz,
    primary key (game, began_at)
);

create unique index game_absences_under_way on game_absences (game) where ended_at is null;

-- The version at which a player last ran into a fault of the game's code.
create table game_faults (
    match_id text collate "C" primary key,
    version  integer          not null
);
