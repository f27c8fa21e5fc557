package dev.turnpost.play;

import dev.turnpost.match.Actor;
import dev.turnpost.match.Change;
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

    public record Row(String matchId, boolean forPeople, Instant dueAt, int attempts) {}

    BotTurns(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** Somebody else's move in a simultaneous phase leaves the row alone, since a bot may have claimed it. */
    static Optional<Sql> scheduling(Change change) {
        Match match = change.after();
        boolean waited = change.before()
                .filter(before -> !before.awaitedBots().isEmpty())
                .isPresent();
        boolean waits = !match.awaitedBots().isEmpty();
        boolean botMoved = change.entries().stream().anyMatch(entry -> entry.by() == Actor.BOT);
        if (waited == waits && !botMoved) {
            return Optional.empty();
        }

        return Optional.of(Sql.replace(TABLE, match.id(), waits ? List.of(row(match)) : List.of()));
    }

    /** Takes the turn that people have waited longest for. */
    Optional<MatchId> claim() {
        return Leases.claim(database, TABLE, "for_people desc, due_at", 1, clock.instant()).stream()
                .findAny();
    }

    /** Gives back a claim whose command was overtaken. */
    void release(MatchId match) {
        database.write(Sql.of(
                "update bot_turns set due_at = ?, attempts = 0 where match_id = ?", clock.instant(), match.value()));
    }

    /** Leaves a row that is there alone, since a bot may have claimed it. */
    static Sql restoring(Match match) {
        return match.awaitedBots().isEmpty()
                ? Sql.replace(TABLE, match.id(), List.of())
                : Sql.insert(TABLE, List.of(row(match))).unlessPresent();
    }

    private static Row row(Match match) {
        boolean forPeople = match.room().chairs().stream()
                .anyMatch(chair -> chair.activePlayer().isPresent());
        return new Row(match.id().value(), forPeople, match.updatedAt(), 0);
    }
}
