package dev.turnpost.notices;

import static java.util.Objects.requireNonNull;

import dev.turnpost.match.PlayerId;
import dev.turnpost.play.Outbox;
import dev.turnpost.play.Plans;
import dev.turnpost.play.Workers;
import dev.turnpost.store.Database;
import dev.turnpost.store.Sql;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Empties the outbox: numbers each notice in its player's feed, and queues a delivery for each of their receivers. */
@Singleton
final class Sorter {
    private static final Duration KEPT = Duration.ofDays(30);
    private static final Duration DIGEST_TIME = Duration.ofHours(6);
    private static final Duration LEAST_INTERVAL = Duration.ofMillis(100);
    private static final int AT_ONCE = 500;

    /**
     * One statement, so that a notice is never in neither place or in both. Mail is held while its reader may still be
     * playing over HTTP; after a move by mail, only until the answer to that has gone. A turn for
     * which a plan waits wakes the plan instead, which tells its owner if it stops.
     */
    private static final String SORT = """
            with given as (
                select ?::timestamptz as now, ?::boolean as mail, ?::interval as quiet, ?::timestamptz as digest_at),
            taken as (
                delete from outbox where ctid = any(array(
                    select ctid from outbox order by at limit %d for update skip locked))
                returning *),
            present as (select id from players where id in (select player_id from taken) for key share),
            planned as (
                update plans p set due_at = now, attempts = 0 from taken t, given
                where (p.match_id, p.player_id) = (t.match_id, t.player_id) and t.type = 'your-turn'
                    and p.steps is not null and t.turn > p.since
                returning t.id),
            fresh as (
                select t.*, row_number() over (
                    partition by t.player_id order by t.at desc, t.version desc, t.rank desc) - 1 as from_last
                from (select distinct on (id) * from taken) t
                where t.player_id in (select id from present) is true and t.id not in (select id from planned)
                    and (t.turn is null or t.turn = (
                        select turn from inbox i where (i.match_id, i.player_id) = (t.match_id, t.player_id)))
                    and (select true from notices n where n.id = t.id) is null),
            counted as (
                insert into notice_counters as c
                select player_id, count(*) from fresh group by player_id order by player_id
                on conflict (player_id) do update set last = c.last + excluded.last
                returning *),
            kept as (
                insert into notices
                select player_id, last - from_last, id, match_id, type, version, turn, message_id, at
                from fresh join counted using (player_id)
                on conflict do nothing
                returning *),
            called as (
                insert into deliveries (id, player_id, webhook_id, kind, notice, created_at, due_at)
                select gen_random_uuid(), player_id, w.id, 'notice', number, now, now
                from kept join webhooks w using (player_id), given returning 1),
            mailed as (
                insert into deliveries (id, player_id, kind, notice, created_at, due_at)
                select k.id, p.id, 'notice', number, now,
                       greatest(now, case when k.type = 'reminder' then now
                           when exists (select from deliveries d where d.player_id = p.id and d.kind = 'answer'
                                        and d.created_at >= last_seen) then last_seen + interval '10 seconds'
                           else last_seen + quiet end)
                from kept k join fresh using (id) join players p on p.id = k.player_id, given
                where given.mail and p.confirmed and p.mail = 'EVERY_TURN'
                on conflict do nothing returning 1),
            digested as (
                insert into deliveries (id, player_id, kind, notice, created_at, due_at)
                select md5(p.id::text || extract(epoch from digest_at))::uuid, p.id, 'digest', min(number), now, digest_at
                from kept k join players p on p.id = k.player_id, given
                where given.mail and p.confirmed and p.mail = 'DAILY'
                group by p.id, now, digest_at
                on conflict do nothing)
            select 'feed', player_id, last from counted
            union all select 'plan', null, 0 where exists (select from planned)
            union all select 'delivery', null, 0 where exists (select from called) or exists (select from mailed)
            union all select 'taken', null, count(*) from taken""".formatted(AT_ONCE);

    private final Database database;
    private final Lookout lookout;
    private final MailSettings mail;
    private final jakarta.enterprise.event.Event<Object> due;
    private final Clock clock;
    private final Workers sorting = new Workers("outbox", 1, this::sort);
    private final Workers sweeping = new Workers("sweeper", 1, Duration.ofHours(1), this::sweep);

    /** A feed's new length, a plan or a delivery that is due, or how many rows were taken. */
    private record Sorted(String kind, @Nullable UUID player, long number) {}

    private long lastSort = System.nanoTime();

    Sorter(
            Database database,
            Lookout lookout,
            MailSettings mail,
            jakarta.enterprise.event.Event<Object> due,
            Clock clock) {
        this.database = database;
        this.lookout = lookout;
        this.mail = mail;
        this.due = due;
        this.clock = clock;
    }

    void start(@Observes StartupEvent event) {
        sorting.start();
        sweeping.start();
    }

    void nudge(@Observes Outbox.Filled filled) {
        sorting.wake();
    }

    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        sorting.stop();
        sweeping.stop();
    }

    private boolean sort() {
        // Under load, one statement for many notices costs far less than one for each.
        LockSupport.parkNanos(lastSort + LEAST_INTERVAL.toNanos() - System.nanoTime());
        Instant now = clock.instant();
        Instant digestAt = now.minus(DIGEST_TIME).truncatedTo(ChronoUnit.DAYS).plus(DIGEST_TIME.plusDays(1));
        boolean isFull = false;
        for (Sorted sorted : database.query(
                Sql.of(SORT, now, mail.isOn(), mail.quiet().toString(), digestAt),
                row -> new Sorted(row.getString(1), row.getObject(2, UUID.class), row.getLong(3)))) {
            switch (sorted.kind) {
                case "feed" -> lookout.feedReached(new PlayerId(requireNonNull(sorted.player)), sorted.number);
                case "plan" -> due.fire(new Plans.Due());
                case "delivery" -> due.fire(new Deliveries.Due());
                default -> isFull = sorted.number == AT_ONCE;
            }
        }
        if (!isFull) {
            lastSort = System.nanoTime();
        }
        return isFull;
    }

    private boolean sweep() {
        Instant old = clock.instant().minus(KEPT);
        database.write(Sql.all(List.of(
                Sql.of("delete from deliveries where created_at < ? and state <> 'pending'", old), Sql.of("""
                        delete from notices n where at < ? and not exists (
                            select from deliveries d where d.player_id = n.player_id and d.state = 'pending')""", old))));
        return false;
    }
}
