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
 * @param changedAt the last version at which it moved, its turn began or a move was taken back; a decision made before that is stale
 * @param lastMove the last command that its player sent themselves
 * @param standing the version of its last move that has not been taken back; 0 with none
 */
public record Pace(
        Optional<Turn> turn,
        Moment began,
        int changedAt,
        Optional<Moment> lastMove,
        int standing,
        SeatClock clock,
        Conduct conduct) {

    public record Moment(int version, Instant at) {}

    static Pace before(Entry entry) {
        return new Pace(
                Optional.empty(),
                new Moment(0, entry.at()),
                0,
                Optional.empty(),
                0,
                SeatClock.fresh(entry.at()),
                Conduct.NONE);
    }

    /** Ends the turn under way, so that the one to which a takeback returns begins afresh. */
    Pace returningTo(Pace earlier, Entry entry, Optional<TimeControl> control) {
        return new Pace(
                Optional.empty(),
                began,
                entry.version(),
                lastMove,
                earlier.standing,
                clock.read(entry.at()).nextTurn(control, false),
                conduct);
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
        boolean played = own && entry.isMove();
        boolean byPerson = played && entry.by() != Actor.BOT;
        boolean changes = !newTurn.equals(turn);
        boolean begins = changes && newTurn.isPresent();
        Conduct newConduct = byPerson && standing <= began.version() ? conduct.answered(newClock.spent()) : conduct;
        newClock = byPerson ? newClock.answered() : newClock;
        return new Pace(
                newTurn,
                begins ? now : began,
                begins || played || (own && entry.by() == Actor.CLOCK) ? entry.version() : changedAt,
                played && entry.by() == Actor.PLAYER ? Optional.of(now) : lastMove,
                played ? entry.version() : standing,
                changes ? newClock.nextTurn(control, begins) : newClock,
                own ? newConduct.after(entry) : newConduct);
    }
}
