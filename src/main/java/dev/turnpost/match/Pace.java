package dev.turnpost.match;

import dev.turnpost.rules.Event;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Turn;
import java.time.Instant;
import java.util.Optional;

/**
 * Where a seat stands in the run of play.
 *
 * @param turn the turn for which it is awaited, if it is
 * @param began the entry with which its latest turn began
 * @param changedAt the last version at which it moved or its turn began; a decision made before that is stale
 * @param lastMove the last command that its player sent
 */
public record Pace(Optional<Turn> turn, Moment began, int changedAt, Optional<Moment> lastMove, SeatClock clock) {
    public record Moment(int version, Instant at) {}

    static Pace before(Entry entry) {
        return new Pace(Optional.empty(), new Moment(0, entry.at()), 0, Optional.empty(), SeatClock.fresh(entry.at()));
    }

    Pace after(Entry entry, Seat seat, Optional<Turn> newTurn, Optional<TimeControl> control) {
        SeatClock newClock = clock;
        for (Event event : entry.events()) {
            if (event instanceof ClockEvent ofClock) {
                newClock = ofClock.applyTo(newClock, seat, entry.at());
            }
        }
        newClock = newClock.read(entry.at());

        Moment now = new Moment(entry.version(), entry.at());
        boolean own = entry.seat().equals(Optional.of(seat));
        boolean played = own && !(entry.command() instanceof MatchCommand);
        boolean byPerson = played && entry.by() != Actor.BOT;
        boolean changes = !newTurn.equals(turn);
        boolean begins = changes && newTurn.isPresent();
        newClock = byPerson ? newClock.answered() : newClock;
        return new Pace(
                newTurn,
                begins ? now : began,
                begins || played || (own && entry.by() == Actor.CLOCK) ? entry.version() : changedAt,
                byPerson ? Optional.of(now) : lastMove,
                changes ? newClock.nextTurn(control, begins) : newClock);
    }
}
