package dev.turnpost.notices;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.db.Wakeup;
import dev.turnpost.journal.Reaction;
import dev.turnpost.match.Change;
import dev.turnpost.match.Match;
import dev.turnpost.match.PlayerId;
import dev.turnpost.players.SilentPlayers;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.codec.Spelling;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A transactional outbox: notices are written here with whatever causes them, and {@link OutboxRelay} files them. */
@Singleton
public final class Outbox implements Reaction {

    private static final String POSTING_FOR_READERS = """
            insert into outbox select n.* from jsonb_array_elements(?::jsonb) o, jsonb_populate_record(null::outbox, o) n
            where o ->> 'type' <> 'your-turn' or (select confirmed or listening from players where id = (o ->> 'player_id')::uuid)""";

    final Wakeup wakeup = Wakeup.atMostTenTimesASecond();
    private final SilentPlayers silent;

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

    Outbox(SilentPlayers silent) {
        this.silent = silent;
    }

    /** The {@code your-turn} of a player who is thought to be silent is not even made. */
    @Override
    public List<Sql> writes(Change change) {
        Match match = change.after();
        List<Seat> told = new ArrayList<>();
        List<PlayerId> passedOver = new ArrayList<>();
        for (Seat seat : change.turnsBegun()) {
            PlayerId player = match.awaitedPerson(seat).orElseThrow();
            if (silent.includes(player)) {
                passedOver.add(player);
            } else {
                told.add(seat);
            }
        }
        List<PendingNotice> notices = PendingNotice.of(change, told);
        List<Sql> writes = new ArrayList<>();
        if (!notices.isEmpty() || !passedOver.isEmpty()) {
            writes.add(Listeners.ASKING);
        }
        if (!notices.isEmpty()) {
            writes.add(Sql.withRows(POSTING_FOR_READERS, rows(notices, match.updatedAt())));
        }
        if (!passedOver.isEmpty()) {
            writes.add(SilentPlayers.guard(passedOver));
        }
        return writes;
    }

    @Override
    public void lost(Change change) {
        silent.doubt(change.after().room().members());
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
