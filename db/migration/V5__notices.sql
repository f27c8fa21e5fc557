-- Written in the transaction of whatever causes a notice, and emptied into notices and deliveries. It has no key, which
-- every turn would pay for; a notice that is here twice is still sent once.
create table outbox (
    match_id   text collate "C" not null,
    id         uuid             not null,
    player_id  uuid             not null,
    type       text             not null,
    rank       integer          not null,
    version    integer          not null,
    turn       integer,
    message_id uuid,
    last_seen  timestamptz,
    at         timestamptz      not null
);

create index outbox_by_age on outbox (at);

-- A player's row is locked from numbering to commit, so that no notice appears behind a later one.
create table notice_counters (
    player_id uuid   primary key references players on delete cascade,
    last      bigint not null
);

-- Sentences are made on reading. A notice with a turn is worth sending only while the inbox shows that turn.
create table notices (
    player_id  uuid             not null references players on delete cascade,
    number     bigint           not null,
    id         uuid             not null unique,
    match_id   text collate "C" not null,
    type       text             not null,
    version    integer          not null,
    turn       integer,
    message_id uuid,
    at         timestamptz      not null,
    primary key (player_id, number)
);

create index notices_by_age on notices (at);

create table webhooks (
    id         uuid        primary key,
    player_id  uuid        not null references players on delete cascade,
    url        text        not null,
    format     text        not null,
    secret     text        not null,
    created_at timestamptz not null
);

create index webhooks_by_player on webhooks (player_id);

-- One call of a webhook, or with no webhook one mail. Claiming a row moves due_at on.
create table deliveries (
    id         uuid             primary key,
    player_id  uuid             not null references players on delete cascade,
    webhook_id uuid             references webhooks on delete cascade,
    kind       text             not null,
    notice     bigint,
    detail     jsonb,
    -- The your-turn notice whose job this mail has done.
    prompted   uuid,
    state      text             not null default 'pending',
    attempts   integer          not null default 0,
    error      text,
    created_at timestamptz      not null,
    due_at     timestamptz      not null
);

create index deliveries_due on deliveries ((webhook_id is null), due_at) where state = 'pending';
create index deliveries_by_player on deliveries (player_id, created_at);
create index deliveries_by_webhook on deliveries (webhook_id, due_at) where webhook_id is not null;
create index deliveries_by_age on deliveries (created_at);
