package dev.turnpost.play;

import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.store.Database;
import dev.turnpost.store.Sql;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The queue of matches in which a bot is awaited. It is a table, so it outlives a restart and is shared between nodes. */
@Singleton
final class BotTurns {
    private static final String TABLE = "bot_turns";

    private final Database database;
    private final Clock clock;

    /** Tells this node that it has just queued a turn, which spares the wait for the next poll. */
    record Due() {}

    public record Row(String matchId, Instant dueAt, int attempts) {}

    BotTurns(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    static Optional<Sql> scheduling(Match match) {
        if (match.room().chairs().stream().allMatch(chair -> chair.bot().isEmpty())) {
            return Optional.empty();
        }
        List<Row> rows = match.awaitedBots().isEmpty()
                ? List.of()
                : List.of(new Row(match.id().value(), match.updatedAt(), 0));
        return Optional.of(Sql.replace(TABLE, match.id(), rows));
    }

    /** Takes the turn that has waited longest. Unless it is played, it falls due again after 5 s, 10 s, 20 s and so on. */
    Optional<MatchId> claim() {
        Instant now = clock.instant();
        Sql sql = Sql.of("""
                update bot_turns set attempts = attempts + 1, due_at = ?::timestamptz + interval '5 seconds' * 2 ^ least(attempts, 9)
                where match_id = (select match_id from bot_turns where due_at <= ? order by due_at limit 1 for update skip locked)
                returning match_id""", now, now);
        return database.query(sql, row -> new MatchId(row.getString(1))).stream()
                .findAny();
    }
}
