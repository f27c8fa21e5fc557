package dev.turnpost.match;

import dev.turnpost.match.log.Actor;
import dev.turnpost.match.log.ClockEvent;
import dev.turnpost.match.log.Entry;
import dev.turnpost.match.log.MatchEvent;
import dev.turnpost.match.time.SeatClock;
import dev.turnpost.match.time.TimeControl;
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
 * @param lastKeptMove the version of its last move that has not been taken back; 0 with none
 */
public record SeatProgress(
        Optional<Turn> turn,
        Moment began,
        int changedAt,
        Optional<Moment> lastMove,
        int lastKeptMove,
        SeatClock clock,
        SeatStatistics statistics) {

    public record Moment(int version, Instant at) {}

    static SeatProgress before(Entry entry) {
        return new SeatProgress(
                Optional.empty(),
                new Moment(0, entry.at()),
                0,
                Optional.empty(),
                0,
                SeatClock.fresh(entry.at()),
                SeatStatistics.NONE);
    }

    /** Ends the turn under way, so that the one to which a takeback returns begins afresh. */
    SeatProgress returningTo(SeatProgress earlier, Entry entry, Optional<TimeControl> control) {
        return new SeatProgress(
                Optional.empty(),
                began,
                entry.version(),
                lastMove,
                earlier.lastKeptMove,
                clock.read(entry.at()).nextTurn(control, false),
                statistics);
    }

    SeatProgress after(Entry entry, Seat seat, Optional<Turn> newTurn, Optional<TimeControl> control) {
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
        boolean isHandedOver =
                own && entry.find(MatchEvent.SeatHandedOver.class).isPresent();
        boolean changes =
                isHandedOver || !newTurn.equals(turn) || (played && turn.equals(Optional.of(Turn.ONE_COMMAND)));
        boolean begins = changes && newTurn.isPresent();
        SeatStatistics newStatistics =
                byPerson && lastKeptMove <= began.version() ? statistics.answered(newClock.spent()) : statistics;
        newClock = isHandedOver
                ? SeatClock.fresh(entry.at()).holding(newClock.heldUntil())
                : byPerson ? newClock.answered() : newClock;
        return new SeatProgress(
                newTurn,
                begins ? now : began,
                begins || played || (own && entry.by() == Actor.CLOCK) ? entry.version() : changedAt,
                played && entry.by() == Actor.PLAYER ? Optional.of(now) : lastMove,
                played ? entry.version() : lastKeptMove,
                changes ? newClock.nextTurn(control, begins) : newClock,
                own ? newStatistics.after(entry) : newStatistics);
    }
}
