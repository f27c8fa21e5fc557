package dev.turnpost.match;

import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Lists;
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
 * @param sealedAt the last version that rolled or started the match, which no takeback may cross
 */
public record Match(
        MatchId id,
        int version,
        Instant createdAt,
        Instant updatedAt,
        Room room,
        List<Pace> paces,
        Optional<GameTimer> timer,
        Talks talks,
        int sealedAt,
        Position<?, ?, ?> position) {
    /** A match whose log reaches this length is aborted. */
    public static final int MOST_ENTRIES = 10_000;

    /** The match after its first entry. */
    public static Match from(MatchId id, Game<?, ?, ?> game, Entry first) {
        Room room = ((MatchEvent.Created) first.events().get(0)).room();
        Instant created = room.terms().imported().map(Terms.Import::at).orElse(first.at());
        return new Match(
                        id,
                        0,
                        created,
                        first.at(),
                        room,
                        List.of(),
                        Optional.empty(),
                        Talks.NONE,
                        0,
                        Position.initial(game))
                .after(first, Past.NONE);
    }

    /** The match after each entry of a whole log. */
    public static List<Match> versions(MatchId id, Game<?, ?, ?> game, List<Entry> log) {
        List<Match> versions = new ArrayList<>();
        for (Entry entry : log) {
            versions.add(
                    versions.isEmpty()
                            ? from(id, game, entry)
                            : versions.get(versions.size() - 1).after(entry, version -> versions.get(version - 1)));
        }
        return versions;
    }

    public Match after(Entry entry, Past past) {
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
        Match from =
                entry.returnsTo().map(to -> returningTo(past.at(to), entry)).orElse(this);
        Position<?, ?, ?> newPosition = from.position.after(ofGame);
        boolean running = newRoom.status() == Status.RUNNING;
        boolean wasOpen = room.status() == Status.OPEN;
        Map<Seat, Turn> turns = running ? newPosition.awaited() : Map.of();
        Optional<TimeControl> control = newRoom.clock();
        return new Match(
                id,
                entry.version(),
                createdAt,
                entry.at(),
                newRoom,
                Lists.map(
                        newRoom.seats(),
                        seat -> (wasOpen ? Pace.before(entry) : from.pace(seat))
                                .after(entry, seat, Optional.ofNullable(turns.get(seat)), control)),
                running ? GameTimer.after(from.timer, entry, newPosition) : Optional.empty(),
                talks.after(entry, !ofGame.isEmpty() || !newRoom.equals(room)),
                wasOpen || !entry.rolls().isEmpty() ? entry.version() : sealedAt,
                newPosition);
    }

    /** Only the position returns. Who has which seat, and what is left in the banks, stay as they are. */
    private Match returningTo(Match earlier, Entry entry) {
        List<Pace> stopped =
                Lists.map(room.seats(), seat -> pace(seat).returningTo(earlier.pace(seat), entry, room.clock()));
        return new Match(
                id, version, createdAt, updatedAt, room, stopped, Optional.empty(), talks, sealedAt, earlier.position);
    }

    Match in(Room newRoom) {
        return new Match(id, version, createdAt, updatedAt, newRoom, paces, timer, talks, sealedAt, position);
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
        return Lists.filter(awaited(), seat -> bot(seat).isPresent());
    }

    /** The bot that has the seat, or that finishes this turn for a player whose time has run out. */
    public Optional<BotLevel> bot(Seat seat) {
        return room.chair(seat)
                .bot()
                .or(() -> Optional.of(BotLevel.USUAL)
                        .filter(standIn -> pace(seat).clock().expired()));
    }

    /** The person whose command the match waits for in that seat. */
    public Optional<PlayerId> awaitedPerson(Seat seat) {
        return room.chair(seat)
                .activePlayer()
                .filter(player -> pace(seat).turn().isPresent() && bot(seat).isEmpty());
    }

    /** The seat from which that player sends commands now, or a refusal that says why there is none. */
    public Seat actingSeat(PlayerId player) {
        Seat seat = heldSeat(player);
        if (pace(seat).clock().expired()) {
            throw new Refusal(
                    Cause.NOT_YOUR_TURN,
                    "Your time has run out, and a bot is finishing this turn. The next one is yours again.");
        }
        return seat;
    }

    public Seat heldSeat(PlayerId player) {
        Seat seat =
                room.seatOf(player).orElseThrow(() -> new Refusal(Cause.NOT_SEATED, "You have no seat in this match."));
        requireRunning();
        if (room.chair(seat).resigned()) {
            throw new Refusal(Cause.NOT_SEATED, "You have given up your seat in this match.");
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
    Cup nextDice() {
        return new Cup(room.terms().seed().dice(version + 1));
    }
}
