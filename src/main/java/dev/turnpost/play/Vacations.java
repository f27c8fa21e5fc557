package dev.turnpost.play;

import dev.turnpost.match.Cause;
import dev.turnpost.match.Clocks;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.Status;
import dev.turnpost.match.Times;
import dev.turnpost.readmodels.Lobby;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.codec.Malformed;
import dev.turnpost.store.Database;
import dev.turnpost.store.Sql;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Players' vacations. The table is the truth, and each of their matches logs what it says. */
@Singleton
public final class Vacations {
    private static final Duration ALLOWANCE = Duration.ofDays(30);
    private static final Duration YEAR = Duration.ofDays(365);

    /** Each change is an entry in every match, and a log that fills is aborted. */
    private static final int MOST_IN_A_YEAR = 100;

    private final Database database;
    private final Journal journal;
    private final Clock clock;

    /** {@code left} is what could still be taken now, beyond any vacation under way. */
    public record Standing(Optional<Instant> until, Duration left) {}

    private record Stay(int number, Instant from, Instant to) {
        Duration within(Instant start, Instant end) {
            Duration overlap = Duration.between(from.isAfter(start) ? from : start, to.isBefore(end) ? to : end);
            return overlap.isNegative() ? Duration.ZERO : overlap;
        }
    }

    Vacations(Database database, Journal journal, Clock clock) {
        this.database = database;
        this.journal = journal;
        this.clock = clock;
    }

    public Standing standing(PlayerId player) {
        Instant now = clock.instant();
        List<Stay> stays = stays(player);
        Optional<Instant> until =
                stays.stream().map(Stay::to).filter(now::isBefore).findAny();
        return new Standing(until, left(stays, until.orElse(now)));
    }

    /** Begins a vacation, or moves the end of the one under way. */
    public void take(PlayerId player, Instant until) {
        Instant now = clock.instant();
        if (!until.isAfter(now)) {
            throw new Malformed("until", "Expected a time in the future.");
        }
        List<Stay> stays = stays(player);
        if (stays.stream().map(Stay::to).noneMatch(until::equals)) {
            check(stays, now, until);
            int number = stays.stream().mapToInt(Stay::number).max().orElse(0) + 1;
            Sql beginning = Sql.of(
                    "insert into vacations select id, ?, ?, ? from players where id = ? for key share",
                    number,
                    now,
                    until,
                    player.value());
            if (!database.write(Sql.all(List.of(ending(player, now), beginning)))) {
                throw new Refusal(Cause.UNAVAILABLE, "Another request is changing your vacation. Try again.");
            }
        }
        tellMatches(player, () -> Lobby.running(player));
    }

    public void end(PlayerId player) {
        database.write(ending(player, clock.instant()));
        tellMatches(player, () -> Lobby.running(player));
    }

    /** Pauses the clocks of those who were already away when the match started. */
    Match welcome(Match match) {
        if (match.room().status() != Status.RUNNING || match.room().clock().isEmpty()) {
            return match;
        }
        Match latest = match;
        for (PlayerId player : match.room().members()) {
            if (standing(player).until().isPresent()) {
                latest = tellMatches(player, () -> List.of(match.id())).get(0);
            }
        }
        return latest;
    }

    /** Goes round again if the vacation changed meanwhile, so that racing requests leave every match with the last word. */
    private List<Match> tellMatches(PlayerId player, Supplier<List<MatchId>> matches) {
        while (true) {
            Optional<Instant> until = standing(player).until();
            List<Match> told = Lists.map(
                    matches.get(),
                    id -> journal.write(id, (latest, now) -> Clocks.pause(latest.orElseThrow(), player, until, now))
                            .match());
            if (until.equals(standing(player).until())) {
                return told;
            }
        }
    }

    private static void check(List<Stay> stays, Instant now, Instant until) {
        Duration left = left(stays, now);
        if (until.isAfter(now.plus(left))) {
            throw new Malformed(
                    "until",
                    "A player may be away for 30 days in any 365. You have " + Times.written(left)
                            + " left, which lasts until " + Times.written(now.plus(left)) + ".");
        }
        if (stays.stream().filter(stay -> stay.from.isAfter(now.minus(YEAR))).count() >= MOST_IN_A_YEAR) {
            throw new Refusal(
                    Cause.RATE_LIMITED,
                    "You have begun or changed " + MOST_IN_A_YEAR + " vacations within a year, which is the most.");
        }
    }

    private static Duration left(List<Stay> stays, Instant then) {
        return stays.stream().map(stay -> stay.within(then.minus(YEAR), then)).reduce(ALLOWANCE, Duration::minus);
    }

    private static Sql ending(PlayerId player, Instant now) {
        return Sql.of("update vacations set ends_at = ? where player_id = ? and ends_at > ?", now, player.value(), now);
    }

    private List<Stay> stays(PlayerId player) {
        return database.query(
                Sql.of("select * from vacations where player_id = ?", player.value()),
                row -> new Stay(row.getInt("number"), Database.time(row, "began_at"), Database.time(row, "ends_at")));
    }
}
