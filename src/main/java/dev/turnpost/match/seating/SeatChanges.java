package dev.turnpost.match.seating;

import dev.turnpost.match.Change;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.Match;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.Room;
import dev.turnpost.match.log.Actor;
import dev.turnpost.match.log.MatchCommand;
import dev.turnpost.match.log.MatchEvent;
import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Malformed;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The host's changes to seats before the start, and substitutes for bots after it. */
public final class SeatChanges {
    private SeatChanges() {}

    /** Asking for what is already so changes nothing. A guest's seat is always new, since its address may be. */
    public static Change change(Match match, PlayerId sender, Seat seat, Chair wanted, Instant now) {
        Room room = match.room();
        boolean exists = room.seats().contains(seat);
        boolean isHost = room.terms().host().equals(sender);
        boolean isLeaver = exists
                && room.chair(seat).resigned()
                && room.chair(seat).player().equals(Optional.of(sender));
        if (!isHost && !isLeaver) {
            throw new Refusal(
                    ErrorCode.NOT_HOST, "Only the host may change a seat, or its player once they have given it up.");
        }
        if (!exists) {
            throw new Refusal(
                    ErrorCode.NOT_FOUND,
                    "This match has " + Words.counted(room.chairs().size(), "seat") + ".");
        }
        if (room.isOver()) {
            throw Seating.notOpen(match);
        }
        if (room.fixture().isPresent()) {
            throw new Refusal(ErrorCode.MATCH_NOT_OPEN, "A tournament's match keeps its players.");
        }
        if (!wanted.isPlain()
                || wanted.player().filter(player -> !player.equals(sender)).isPresent()) {
            throw malformed("A seat has one holder at most, and only its player can take it.");
        }
        Chair chair = room.started() ? offer(room.chair(seat), wanted) : wanted;
        if (isSoAlready(room, room.chair(seat), chair)) {
            return Change.none(match);
        }
        if (chair.person()
                .filter(person ->
                        room.chairs().stream().anyMatch(other -> other.people().contains(person)))
                .isPresent()) {
            throw malformed("A player holds one seat at most, and cannot come back to one that they gave up.");
        }
        return Starting.startIfFull(
                Change.none(match)
                        .then(
                                now,
                                isHost ? Optional.empty() : Optional.of(seat),
                                Actor.PLAYER,
                                new MatchCommand.ChangeSeat(seat),
                                List.of(new MatchEvent.SeatChanged(seat, chair))),
                now);
    }

    private static Chair offer(Chair present, Chair wanted) {
        if (present.bot().isEmpty()
                || (wanted.person().isEmpty() && wanted.bot().isEmpty())) {
            throw new Refusal(
                    ErrorCode.MATCH_NOT_OPEN,
                    "The match has started. Only a bot's seat can be changed now, by offering it to a player.");
        }
        return wanted.person().map(Chair::heldFor).orElse(Chair.of(BotLevel.USUAL));
    }

    private static boolean isSoAlready(Room room, Chair present, Chair wanted) {
        return room.started()
                ? present.invitee().equals(wanted.invitee())
                : wanted.person().isPresent()
                        ? present.person().equals(wanted.person())
                        : present.equals(wanted) && wanted.hold().isEmpty();
    }

    static Change takeOver(Match match, PlayerId substitute, Instant now) {
        Seat seat = match.room().seatHeldFor(substitute).orElseThrow();
        Event handover = new MatchEvent.SeatHandedOver(seat, substitute, match.version() + 1);
        return Change.none(match)
                .then(now, Optional.of(seat), Actor.PLAYER, new MatchCommand.Join(), List.of(handover));
    }

    private static Refusal malformed(String why) {
        return Refusal.of(ErrorCode.MALFORMED, new Malformed("seat", why));
    }
}
