package dev.turnpost.botplay;

import dev.turnpost.db.ChangeWatcher;
import dev.turnpost.db.ClockSetBack;
import dev.turnpost.db.Database;
import dev.turnpost.db.JobQueue;
import dev.turnpost.db.MatchJobs;
import dev.turnpost.db.Sql;
import dev.turnpost.db.Wakeup;
import dev.turnpost.journal.Projection;
import dev.turnpost.journal.Reaction;
import dev.turnpost.match.Change;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.log.Actor;
import dev.turnpost.rules.Lists;
import io.quarkus.arc.All;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The queue of matches in which a bot is awaited. It is a table, so it outlives a restart and is shared between nodes. */
@Singleton
public final class BotTurns implements Reaction, Projection, MatchJobs.Owner {
    private static final String TABLE = "bot_turns";
    private static final JobQueue QUEUE = JobQueue.ofMatches(TABLE, "for_people desc, due_at");

    /** Enough to go first, and little enough that the others are not starved. */
    private static final Duration HEAD_START = Duration.ofSeconds(3);

    final Wakeup wakeup = new Wakeup(Duration.ofSeconds(1));

    private final Database database;
    private final Clock clock;
    private final List<ChangeWatcher> watchers;

    public record Row(String matchId, boolean forPeople, Instant dueAt, int attempts) {}

    public BotTurns(Database database, Clock clock, @All List<ChangeWatcher> watchers) {
        this.watchers = watchers;
        this.database = database;
        this.clock = clock;
    }

    /** Somebody else's move in a simultaneous phase leaves the row alone, since a bot may have claimed it. */
    @Override
    public List<Sql> writes(Change change) {
        Match match = change.after();
        boolean waited = change.before()
                .filter(before -> !before.awaitedBots().isEmpty())
                .isPresent();
        boolean waits = !match.awaitedBots().isEmpty();
        boolean botMoved = change.hasEntry(entry -> entry.by() == Actor.BOT);
        return waited == waits && !botMoved
                ? List.of()
                : List.of(Sql.replace(TABLE, match.id(), waits ? List.of(row(match)) : List.of()));
    }

    @Override
    public void committed(Change change) {
        if (!change.after().awaitedBots().isEmpty()) {
            wakeup.wake();
        }
    }

    @Override
    public MatchJobs jobs() {
        return new MatchJobs(QUEUE, "A bot's turn keeps failing.");
    }

    /** Whether no bot is thinking or has a turn waiting, on any node. A turn that keeps failing does not count. */
    public boolean isIdle() {
        return !database.hasRows(Sql.of("select from bot_turns where attempts <= 1 limit 1"));
    }

    /** Takes the turn that people have waited longest for. */
    Optional<MatchId> claim() {
        return QUEUE.claimMatches(database, 1, clock.instant()).stream().findAny();
    }

    /** Gives back a claim whose command was overtaken. */
    void release(MatchId match) {
        database.write(Sql.of(
                "update bot_turns set due_at = ?, attempts = 0 where match_id = ?", clock.instant(), match.value()));
    }

    @Override
    public List<String> tables() {
        return List.of();
    }

    /** Leaves a row that is there alone, since a bot may have claimed it. */
    @Override
    public List<Sql> rebuilding(Match match) {
        return List.of(
                match.awaitedBots().isEmpty()
                        ? Sql.delete(TABLE, match.id())
                        : Sql.insert(TABLE, List.of(row(match))).unlessPresent());
    }

    /** Each command queues anew, so matches take turns at the threads. */
    private Row row(Match match) {
        List<String> people = match.room().chairs().stream()
                .flatMap(chair -> chair.activePlayer().stream())
                .map(player -> player.value().toString())
                .toList();
        boolean isWatched = Lists.plus(people, match.id().value()).stream()
                .anyMatch(key -> watchers.stream().anyMatch(watcher -> watcher.isWatched(key)));
        return new Row(
                match.id().value(),
                !people.isEmpty(),
                match.updatedAt().minus(isWatched ? HEAD_START : Duration.ZERO),
                0);
    }

    void hasten(@Observes ClockSetBack event) {
        database.write(QUEUE.hastening(event.now()));
    }
}
