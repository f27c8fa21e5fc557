package dev.turnpost.match;

import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Options;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Turn;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A match at one version: the fold of its log. It holds every secret, so doors are given a {@link SeenMatch} instead.
 *
 * @param paces by seat
 */
public record Match(
        MatchId id,
        int version,
        Instant createdAt,
        Instant updatedAt,
        Room room,
        List<Pace> paces,
        Position<?, ?, ?> position) {
    /** A match whose log reaches this length is aborted. */
    public static final int MOST_ENTRIES = 10_000;

    /** The match after its first entry. */
    public static Match from(MatchId id, Game<?, ?, ?> game, Entry first) {
        Room room = ((MatchEvent.Created) first.events().get(0)).room();
        return new Match(id, 0, first.at(), first.at(), room, List.of(), Position.initial(game)).after(first);
    }

    public Match after(Entry entry) {
        if (entry.version() != version + 1) {
            throw new IllegalStateException(
                    "Entry " + entry.version() + " cannot follow version " + version + " of " + id);
        }
        Room newRoom = room;
        List<Event> ofGame = new ArrayList<>();
        for (Event event : entry.events()) {
            if (event instanceof MatchEvent ofMatch) {
                newRoom = ofMatch.applyTo(newRoom);
            } else {
                ofGame.add(event);
            }
        }
        Position<?, ?, ?> newPosition = position.after(ofGame);
        Map<Seat, Turn> turns = newRoom.status() == Status.RUNNING ? newPosition.awaited() : Map.of();
        List<Pace> newPaces = newRoom.seats().stream()
                .map(seat -> paceBefore(seat, entry).after(entry, seat, Optional.ofNullable(turns.get(seat))))
                .toList();
        return new Match(id, entry.version(), createdAt, entry.at(), newRoom, newPaces, newPosition);
    }

    private Pace paceBefore(Seat seat, Entry entry) {
        return room.status() == Status.OPEN ? new Pace(Optional.empty(), entry.at(), 0) : pace(seat);
    }

    public Game<?, ?, ?> game() {
        return position.game();
    }

    public Pace pace(Seat seat) {
        return paces.get(seat.index());
    }

    public List<Seat> awaited() {
        return room.seats().stream()
                .filter(seat -> pace(seat).turn().isPresent())
                .toList();
    }

    public List<Seat> awaitedBots() {
        return awaited().stream()
                .filter(seat -> room.chair(seat).bot().isPresent())
                .toList();
    }

    /** The seat from which that player sends commands now, or a refusal that says why there is none. */
    public Seat actingSeat(PlayerId player) {
        Seat seat =
                room.seatOf(player).orElseThrow(() -> new Refusal(Cause.NOT_SEATED, "You have no seat in this match."));
        requireRunning();
        if (room.chair(seat).resigned()) {
            throw new Refusal(Cause.NOT_SEATED, "You have resigned from this match.");
        }
        return seat;
    }

    /** Refuses a decision that was made on a version which no longer holds for that seat. */
    public void requireFresh(Seat seat, int seen) {
        if (seen > version) {
            throw new Refusal(
                    Cause.STALE,
                    "You decided on version " + seen + ", but the match is only at version " + version + ".");
        }
        if (seen < pace(seat).changedAt()) {
            throw new Refusal(
                    Cause.STALE,
                    "You decided on version " + seen + ", but the match has moved on to version " + version
                            + ". Look again.");
        }
    }

    void requireRunning() {
        if (room.status() != Status.RUNNING) {
            throw new Refusal(
                    Cause.MATCH_NOT_RUNNING,
                    room.status() == Status.OPEN ? "The match has not started yet." : "The match is over.");
        }
    }

    Options<?, ?> options() {
        return Options.read(game().setup(), room.terms().options());
    }

    /** The dice of the entry that comes next. */
    Dice nextDice() {
        return room.terms().seed().dice(version + 1);
    }
}
