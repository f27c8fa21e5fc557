package dev.turnpost.match;

import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Turn;
import java.time.Instant;
import java.util.Optional;

/**
 * Where a seat stands in the run of play.
 *
 * @param turn the turn for which it is awaited, if it is
 * @param since when that turn began
 * @param changedAt the last version at which it moved or its turn began; a decision made before that is stale
 */
public record Pace(Optional<Turn> turn, Instant since, int changedAt) {
    Pace after(Entry entry, Seat seat, Optional<Turn> newTurn) {
        if (newTurn.isPresent() && !newTurn.equals(turn)) {
            return new Pace(newTurn, entry.at(), entry.version());
        }
        boolean moved = entry.seat().equals(Optional.of(seat));
        return new Pace(newTurn, since, moved ? entry.version() : changedAt);
    }
}
