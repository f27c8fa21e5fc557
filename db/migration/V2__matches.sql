-- Every table here leads its key with match_id, and none refers to another, so that they can be sharded on it.

-- The log. Its key settles races: of two writers of one version, the second fails and decides again.
create table entries (
    match_id text collate "C" not null,
    version  integer          not null check (version > 0),
    at       timestamptz      not null,
    seat     integer,
    actor    text             not null,
    format   integer          not null,
    revision integer          not null,
    command  jsonb            not null,
    events   jsonb            not null,
    rolls    jsonb            not null,
    primary key (match_id, version)
);

create function refuse_change() returns trigger language plpgsql as $$
begin
    raise exception '% is append-only', tg_table_name;
end
$$;

create trigger entries_are_append_only before update or delete or truncate on entries
    for each statement execute function refuse_change();

-- Lets a statement fail as a taken key would, so that its writer looks again.
create function lost_race() returns integer language plpgsql as $$
begin
    raise serialization_failure using message = 'another writer got in first';
end
$$;

-- Titles, and the names in an imported match, are users' text, so they stay out of the log.
create table match_titles (
    match_id text collate "C" primary key,
    title    text             not null,
    labels   text[]           not null
);

-- Which entries a request with an Idempotency-Key made. Its answer is read from the log again.
create table receipts (
    match_id      text collate "C" not null,
    player_id     uuid             not null,
    action        text             not null,
    key           text             not null,
    fingerprint   text             not null,
    first_version integer          not null,
    last_version  integer          not null,
    commands_used integer          not null,
    primary key (match_id, player_id, action, key)
);

-- Disposable: a row is read only by the build that wrote it.
create table snapshots (
    match_id text collate "C" not null,
    build    text             not null,
    version  integer          not null,
    state    jsonb            not null,
    primary key (match_id, build, version)
);

-- A match in which a bot is awaited. Claiming a row moves due_at on, which is both the lease and the back-off.
create table bot_turns (
    match_id   text collate "C" primary key,
    for_people boolean          not null,
    due_at     timestamptz      not null,
    attempts   integer          not null
);

create index bot_turns_by_due on bot_turns (for_people desc, due_at);

-- When a match must next be looked at, as of that version. Claimed like bot_turns.
create table alarms (
    match_id text collate "C" primary key,
    version  integer          not null,
    due_at   timestamptz      not null,
    attempts integer          not null
);

create index alarms_by_due on alarms (due_at);

-- Conditional moves. A plan that was dropped keeps its row, with no steps, until its owner makes another.
create table plans (
    match_id  text collate "C" not null,
    player_id uuid             not null,
    -- Changes with every write, so that a move is made only from the plan as it stands.
    edition   uuid             not null,
    steps     jsonb,
    -- The version at which it was saved or, once it is under way, last moved.
    since     integer          not null,
    under_way boolean          not null,
    dropped   text,
    -- The turn in which it was dropped.
    turn      integer,
    -- Set while it must be looked at. Claimed like bot_turns.
    due_at    timestamptz,
    attempts  integer          not null,
    primary key (match_id, player_id)
);

create index plans_by_due on plans (due_at) where due_at is not null;
create index plans_by_player on plans (player_id);

create table messages (
    match_id  text collate "C" not null,
    id        uuid             not null,
    player_id uuid             not null,
    at        timestamptz      not null,
    text      text             not null,
    primary key (match_id, id)
);

create index messages_by_player on messages (player_id);

create table notes (
    match_id  text collate "C" not null,
    player_id uuid             not null,
    text      text             not null,
    primary key (match_id, player_id)
);

create index notes_by_player on notes (player_id);
