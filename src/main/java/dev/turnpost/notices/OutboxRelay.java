package dev.turnpost.notices;

import dev.turnpost.db.Database;
import dev.turnpost.db.Gauges;
import dev.turnpost.db.Sql;
import dev.turnpost.db.Transactions;
import dev.turnpost.db.Worker;
import dev.turnpost.match.PlayerId;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.codec.Codec;
import io.quarkus.arc.All;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** Empties the outbox: numbers each notice in its player's feed, and queues the deliveries that the channels ask for. */
@Singleton
final class OutboxRelay extends Worker {
    private static final int AT_ONCE = 500;

    /** Gives a row for each notice that it files. A notice is dropped if its player is gone, or it has been filed before. */
    private static final String FILING = """
            with taken as (select * from jsonb_populate_recordset(null::outbox, ?::jsonb)),
            present as (select id from players where id in (select player_id from taken) for key share),
            fresh as (
                select *, row_number() over (partition by player_id order by at desc, version desc, rank desc) - 1 as from_last
                from (select distinct on (id) * from taken order by id, version desc) outbox
                where player_id in (select id from present) is true
                    and (select true from notices n where n.id = outbox.id) is null),
            counted as (
                insert into notice_counters as c
                select player_id, count(*) from fresh group by player_id order by player_id
                on conflict (player_id) do update set last = c.last + excluded.last
                returning *),
            filed as (
                insert into notices
                select player_id, last - from_last, id, match_id, type, version, turn, message_id, at
                from fresh join counted using (player_id)
                on conflict do nothing
                returning id, number)
            select * from filed join fresh using (id) order by number""";

    private final Database database;
    private final List<NoticeSource> sources;
    private final List<Channel> channels;
    private final Deliveries deliveries;
    private final FeedWatcher watcher;
    private final Clock clock;

    private record Turn(String match, UUID player, int version) {}

    OutboxRelay(
            Database database,
            Outbox outbox,
            @All List<NoticeSource> sources,
            @All List<Channel> channels,
            Deliveries deliveries,
            FeedWatcher watcher,
            Clock clock,
            Gauges gauges) {
        super("outbox", 1, outbox.wakeup);
        this.database = database;
        this.sources = sources;
        this.channels = channels;
        this.deliveries = deliveries;
        this.watcher = watcher;
        this.clock = clock;
        gauges.register("turnpost.outbox", () -> Sql.of("select count(*) from outbox"));
    }

    @Override
    protected boolean step() {
        List<Instant> oldest = database.query(
                Sql.of("select at from outbox order by at limit " + AT_ONCE), row -> Database.time(row, "at"));
        if (oldest.isEmpty()) {
            return false;
        }
        List<Channel.NumberedNotice> filed = new ArrayList<>();
        List<Deliveries.Row> queued = new ArrayList<>();
        List<NoticeSource> withholding = new ArrayList<>();
        // One transaction, so that a notice is never in neither place or in both.
        Transactions.run(() -> {
            // Nodes take turns, since Citus cannot lock rows across shards.
            database.write(Sql.of("select pg_advisory_xact_lock(hashtext('turnpost.outbox'))"));
            List<Outbox.Row> taken = database.query(
                    Sql.of("delete from outbox where at <= ? returning *", oldest.get(oldest.size() - 1)),
                    Outbox.Row::read);
            filed.addAll(database.query(Sql.withRows(FILING, wanted(taken, withholding)), OutboxRelay::read));
            if (!filed.isEmpty()) {
                channels.forEach(channel -> queued.addAll(channel.deliveries(filed, clock.instant())));
                deliveries.insert(queued);
            }
        });
        withholding.forEach(NoticeSource::afterWithholding);
        filed.forEach(watcher::filed);
        queued.forEach(deliveries::announce);
        return oldest.size() == AT_ONCE;
    }

    /** The inbox is read last: a plan that no longer withholds a notice may have played its turn. */
    private List<Outbox.Row> wanted(List<Outbox.Row> taken, List<NoticeSource> withholding) {
        Set<Outbox.Row> withheld = new HashSet<>();
        for (NoticeSource source : sources) {
            List<Outbox.Row> own = source.withheld(taken);
            withheld.addAll(own);
            if (!own.isEmpty()) {
                withholding.add(source);
            }
        }
        Object matches = taken.stream().map(Outbox.Row::matchId).toArray(String[]::new);
        Set<Turn> current = Set.copyOf(database.query(
                Sql.of(
                        "select match_id, player_id, turn from inbox where match_id = any(" + database.keys() + ")",
                        matches),
                row -> new Turn(row.getString(1), row.getObject(2, UUID.class), row.getInt(3))));
        return Lists.filter(
                taken,
                notice -> !withheld.contains(notice)
                        && (notice.turn() == null
                                || current.contains(new Turn(notice.matchId(), notice.playerId(), notice.turn()))));
    }

    private static Channel.NumberedNotice read(ResultSet row) throws SQLException {
        return new Channel.NumberedNotice(
                row.getObject("id", UUID.class),
                new PlayerId(row.getObject("player_id", UUID.class)),
                row.getLong("number"),
                Codec.of(NoticeType.class).read(row.getString("type")),
                Database.timeIfAny(row, "last_seen"));
    }
}
