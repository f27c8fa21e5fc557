package dev.turnpost.clocks;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.Match;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.time.Clocks;
import dev.turnpost.match.time.TimeText;
import dev.turnpost.players.PlayerData;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.codec.Malformed;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/** The vacations that players have taken, and what that leaves of their allowance. */
@Singleton
final class VacationHistory implements PlayerData {
    private static final Duration ALLOWANCE = Duration.ofDays(30);
    private static final Duration YEAR = Duration.ofDays(365);

    /** Each change is an entry in every match, and a log that fills is aborted. */
    private static final int MOST_IN_A_YEAR = 100;

    private final Database database;

    record Stay(Instant from, Instant to) {
        Duration within(Instant start, Instant end) {
            Duration overlap = Duration.between(from.isAfter(start) ? from : start, to.isBefore(end) ? to : end);
            return overlap.isNegative() ? Duration.ZERO : overlap;
        }
    }

    /** One player's. */
    record Stays(List<Stay> all) {
        /** The end of the one that is under way. */
        Optional<Instant> until(Instant now) {
            return all.stream().map(Stay::to).filter(now::isBefore).findAny();
        }

        /** The same, if it holds their clock in that match. */
        Optional<Instant> covering(Match match, PlayerId player, Instant now) {
            return until(now).filter(end -> Clocks.isCovered(match, player, began(end)));
        }

        /** To move a vacation's end begins a new stay where the old one stops, and is still the same vacation. */
        private Instant began(Instant end) {
            return all.stream()
                    .filter(stay -> stay.to.equals(end) && stay.from.isBefore(end))
                    .findAny()
                    .map(stay -> began(stay.from))
                    .orElse(end);
        }

        Duration left(Instant then) {
            return all.stream().map(stay -> stay.within(then.minus(YEAR), then)).reduce(ALLOWANCE, Duration::minus);
        }

        void checkAnother(Instant now, Instant until) {
            Duration left = left(now);
            if (until.isAfter(now.plus(left))) {
                throw new Malformed(
                        "until",
                        "A player may be away for 30 days in any 365. You have " + TimeText.written(left)
                                + " left, which lasts until " + TimeText.written(now.plus(left)) + ".");
            }
            if (all.stream().filter(stay -> stay.from.isAfter(now.minus(YEAR))).count() >= MOST_IN_A_YEAR) {
                throw new Refusal(
                        ErrorCode.RATE_LIMITED,
                        "You have begun or changed " + MOST_IN_A_YEAR + " vacations within a year, which is the most.");
            }
        }
    }

    VacationHistory(Database database) {
        this.database = database;
    }

    Stays of(PlayerId player) {
        return of(List.of(player)).apply(player);
    }

    /** Each one's, from one query. */
    Function<PlayerId, Stays> of(Collection<PlayerId> players) {
        Object ids = players.stream().map(player -> player.value().toString()).toArray(String[]::new);
        List<Map.Entry<UUID, Stay>> rows = database.query(
                Sql.of(
                        "select * from vacations where player_id = any(array(select unnest(?::uuid[]))) order by number",
                        ids),
                row -> Map.entry(
                        row.getObject("player_id", UUID.class),
                        new Stay(Database.time(row, "began_at"), Database.time(row, "ends_at"))));
        return player -> new Stays(Lists.map(
                Lists.filter(rows, row -> row.getKey().equals(player.value())), Map.Entry::getValue));
    }

    /** Of two requests that have read the same stays, the table's key lets one through. */
    static Sql beginning(PlayerId player, Stays earlier, Instant now, Instant until) {
        return Sql.of(
                "insert into vacations select id, ?, ?, ? from players where id = ? for key share",
                earlier.all.size() + 1,
                now,
                until,
                player.value());
    }

    static Sql ending(PlayerId player, Instant now) {
        return Sql.of("update vacations set ends_at = ? where player_id = ? and ends_at > ?", now, player.value(), now);
    }

    @Override
    public Map<String, String> records() {
        return Map.of(
                "vacations",
                "select (began_at, number) as place, began_at, ends_at from vacations where player_id = ?");
    }
}
