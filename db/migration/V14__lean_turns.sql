-- Compact JSON is a third smaller than jsonb, and no query looks inside it.
alter table entries
    alter column command type json, alter column events type json, alter column rolls type json, alter column awaiting type json,
    alter column seat type smallint, alter column format type smallint;

truncate snapshots;
alter table snapshots alter column state type json;

-- A request is the first 64 bits of the SHA-256 of "player action key", and a fingerprint those of the body's.
alter table receipts rename to wide_receipts;
alter index receipts_pkey rename to wide_receipts_pkey;

create table receipts (
    request       bigint           not null,
    fingerprint   bigint           not null,
    first_version smallint         not null,
    last_version  smallint         not null,
    commands_used smallint         not null,
    match_id      text collate "C" not null
);

insert into receipts
select ('x' || left(encode(sha256(convert_to(player_id || ' ' || action || ' ' || key, 'UTF8')), 'hex'), 16))::bit(64)::bigint,
    ('x' || left(encode(sha256(convert_to(fingerprint, 'UTF8')), 'hex'), 16))::bit(64)::bigint,
    first_version, last_version, commands_used, match_id
from wide_receipts;

alter table receipts add primary key (match_id, request);
drop table wide_receipts;

-- By seat, for each person who is awaited: the version and the time at which the turn began. The room in each page lets a turn
-- rewrite its row in place, and so touch no index.
alter table lobby
    add column turns integer[] not null default '{}', add column since timestamptz[] not null default '{}', set (fillfactor = 90);

update lobby l set (turns, since) = (
    select array_agg(i.turn order by s.seat), array_agg(i.since order by s.seat)
    from lobby_seats s left join inbox i using (match_id, player_id) where s.match_id = l.match_id)
where match_id in (select match_id from inbox join lobby_seats using (match_id));

alter table lobby_seats add column running boolean not null default false;
update lobby_seats set running = true where match_id in (select match_id from lobby where status = 'RUNNING');
create index lobby_seats_running on lobby_seats (player_id) where running;

-- Its order is by deadline, and then by the length of the wait.
drop table inbox;
create view inbox as
select match_id, player_id, game, version, turns[seat] as turn, since[seat] as since, deadlines[seat] as deadline,
    date_trunc('milliseconds', coalesce(deadlines[seat], since[seat] + interval '2400000 hours')) as urgency
from lobby_seats join lobby using (match_id) where running and turns[seat] is not null;

-- So that a list of public matches does not walk past the private ones.
drop index lobby_newest, lobby_by_status, lobby_by_game;
create index lobby_newest on lobby (visibility, created_at, match_id);
create index lobby_by_status on lobby (status, visibility, created_at, match_id);
create index lobby_by_game on lobby (game, visibility, created_at, match_id);

-- Whether the player has ever followed their notices other than by mail. Nothing tells that of those who are here already.
alter table players add column listening boolean not null default true;
alter table players alter column listening set default false;
