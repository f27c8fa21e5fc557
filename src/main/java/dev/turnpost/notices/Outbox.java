package dev.turnpost.notices;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.db.Wakeup;
import dev.turnpost.journal.Reaction;
import dev.turnpost.match.Change;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.codec.Spelling;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A transactional outbox: notices are written here with whatever causes them, and {@link OutboxRelay} files them. */
@Singleton
public final class Outbox implements Reaction {
    /** Nobody would read the {@code your-turn} of a player who has no confirmed address, and has never {@link Feed#listen listened}. */
    private static final String POSTING_FOR_READERS = """
            insert into outbox select n.* from jsonb_array_elements(?::jsonb) o, jsonb_populate_record(null::outbox, o) n
            where o ->> 'type' <> 'your-turn' or (select confirmed or listening from players where id = (o ->> 'player_id')::uuid)""";

    /** Held from that question to the commit, so that a new listener can wait for the appends that passed them over. */
    private static final Sql ASKING = Sql.of("select pg_advisory_xact_lock_shared(hashtext('turnpost.listeners'))");

    static final Sql AWAITING_APPENDS = Sql.of("select pg_advisory_xact_lock(hashtext('turnpost.listeners'))");

    final Wakeup wakeup = Wakeup.atMostTenTimesASecond();

    public record Row(
            String matchId,
            UUID id,
            UUID playerId,
            String type,
            int rank,
            int version,
            @Nullable Integer turn,
            @Nullable UUID messageId,
            @Nullable Instant lastSeen,
            Instant at) {
        static Row read(ResultSet row) throws SQLException {
            return new Row(
                    row.getString("match_id"),
                    row.getObject("id", UUID.class),
                    row.getObject("player_id", UUID.class),
                    row.getString("type"),
                    row.getInt("rank"),
                    row.getInt("version"),
                    row.getObject("turn", Integer.class),
                    row.getObject("message_id", UUID.class),
                    Database.timeIfAny(row, "last_seen").orElse(null),
                    Database.time(row, "at"));
        }
    }

    @Override
    public List<Sql> writes(Change change) {
        List<PendingNotice> notices = PendingNotice.of(change);
        return notices.isEmpty()
                ? List.of()
                : List.of(
                        ASKING,
                        Sql.withRows(
                                POSTING_FOR_READERS,
                                rows(notices, change.after().updatedAt())));
    }

    @Override
    public void committed(Change change) {
        wake();
    }

    /** For whoever has committed a {@link #posting}. */
    public void wake() {
        wakeup.wake();
    }

    public static Sql posting(List<PendingNotice> notices, Instant now) {
        return Sql.insert("outbox", rows(notices, now));
    }

    private static List<Row> rows(List<PendingNotice> notices, Instant now) {
        List<NoticeType> order = List.of(NoticeType.values());
        return Lists.map(
                notices,
                it -> new Row(
                        it.match().value(),
                        it.id(),
                        it.player().value(),
                        Spelling.of(it.type()),
                        order.indexOf(it.type()),
                        it.version(),
                        it.turn().orElse(null),
                        it.message().orElse(null),
                        it.lastSeen().orElse(null),
                        now));
    }
}
