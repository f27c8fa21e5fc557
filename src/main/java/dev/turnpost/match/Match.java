package dev.turnpost.match;

import dev.turnpost.match.log.Awaiting;
import dev.turnpost.match.log.Entry;
import dev.turnpost.match.log.MatchEvent;
import dev.turnpost.match.proposals.OpenProposals;
import dev.turnpost.match.seating.Attendance;
import dev.turnpost.match.seating.Starting;
import dev.turnpost.match.time.GameTimer;
import dev.turnpost.match.time.TimeControl;
import dev.turnpost.match.turns.RecordingDice;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Options;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Seat;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A match at one version: the fold of its log. It holds every secret, so doors are given a {@link SeenMatch} instead.
 *
 * @param firstRevision of the rules, under which it began
 * @param progress by seat
 * @param earliestTakeback the last version that rolled or started the match, which no takeback may cross
 */
public record Match(
        MatchId id,
        int version,
        int firstRevision,
        Instant createdAt,
        Instant updatedAt,
        Room room,
        Attendance attendance,
        List<SeatProgress> progress,
        Optional<GameTimer> timer,
        OpenProposals proposals,
        int earliestTakeback,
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
                        first.revision(),
                        created,
                        first.at(),
                        room,
                        Attendance.NONE,
                        List.of(),
                        Optional.empty(),
                        OpenProposals.NONE,
                        0,
                        Position.initial(game))
                .after(first, MatchHistory.NONE);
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

    public Match after(Entry entry, MatchHistory history) {
        Match next = folded(entry, history);
        return entry.find(MatchEvent.SeatChanged.class).isPresent() ? next.in(Starting.asItWouldStart(next)) : next;
    }

    /** The match while an entry is under way, after so many of its events. Nobody is awaited there. */
    public Match partwayThrough(Entry entry, int events, MatchHistory history) {
        return folded(entry.upTo(events), history);
    }

    private Match folded(Entry entry, MatchHistory history) {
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
                entry.returnsTo().map(to -> returningTo(history.at(to), entry)).orElse(this);
        Position<?, ?, ?> newPosition = from.position.after(ofGame);
        boolean running = newRoom.status() == Status.RUNNING;
        boolean wasOpen = room.status() == Status.OPEN;
        Awaiting awaiting = running ? entry.awaiting().orElseGet(() -> Awaiting.in(newPosition)) : Awaiting.NOBODY;
        Optional<TimeControl> control = newRoom.clock();
        return new Match(
                id,
                entry.version(),
                firstRevision,
                createdAt,
                entry.at(),
                newRoom,
                attendance.after(entry, room, newRoom),
                Lists.map(
                        newRoom.seats(),
                        seat -> (wasOpen ? SeatProgress.before(entry) : from.progress(seat))
                                .after(entry, seat, awaiting.turnOf(seat), control)),
                GameTimer.after(from.timer, entry, awaiting.timer(), pausedUntil()),
                proposals.after(
                        entry,
                        !ofGame.isEmpty(),
                        !newRoom.equals(room),
                        room.terms().house().isPresent()),
                wasOpen || !entry.rolls().isEmpty() ? entry.version() : earliestTakeback,
                newPosition);
    }

    /** Only the position returns. Who has which seat, and what is left in the banks, stay as they are. */
    private Match returningTo(Match earlier, Entry entry) {
        List<SeatProgress> stopped = Lists.map(
                room.seats(), seat -> progress(seat).returningTo(earlier.progress(seat), entry, room.clock()));
        return new Match(
                id,
                version,
                firstRevision,
                createdAt,
                updatedAt,
                room,
                attendance,
                stopped,
                Optional.empty(),
                proposals,
                earliestTakeback,
                earlier.position);
    }

    Match in(Room newRoom) {
        return new Match(
                id,
                version,
                firstRevision,
                createdAt,
                updatedAt,
                newRoom,
                attendance,
                progress,
                timer,
                proposals,
                earliestTakeback,
                position);
    }

    public Game<?, ?, ?> game() {
        return position.game();
    }

    /** The revision of the rules that decides its next entry: the one that it began under, for as long as the game can play that. */
    public int revision() {
        return Math.min(
                Math.max(firstRevision, game().oldestRevision()), game().about().revision());
    }

    public SeatProgress progress(Seat seat) {
        return progress.get(seat.index());
    }

    /** When the last pause that all agreed to ends or ended. Every seat's clock holds it. */
    public Instant pausedUntil() {
        return progress.isEmpty() ? Instant.EPOCH : progress.get(0).clock().heldUntil();
    }

    public List<Seat> awaited() {
        return Lists.filter(room.seats(), seat -> progress(seat).turn().isPresent());
    }

    public List<Seat> awaitedBots() {
        return Lists.filter(awaited(), seat -> bot(seat).isPresent());
    }

    /** The bot that has the seat, or that finishes this turn for a player whose time has run out. */
    public Optional<BotLevel> bot(Seat seat) {
        return room.chair(seat)
                .bot()
                .or(() -> Optional.of(BotLevel.USUAL)
                        .filter(standIn -> progress(seat).clock().expired()));
    }

    /** The person whose command the match waits for in that seat. */
    public Optional<PlayerId> awaitedPerson(Seat seat) {
        return room.chair(seat)
                .activePlayer()
                .filter(player -> progress(seat).turn().isPresent() && bot(seat).isEmpty());
    }

    /** Itself, or a refusal if that caller may not see it. */
    public Match visibleTo(Optional<PlayerId> caller) {
        if (!room.isVisibleTo(caller)) {
            throw Refusal.noSuchMatch();
        }
        return this;
    }

    /** The seat from which that player sends commands now, or a refusal that says why there is none. */
    public Seat actingSeat(PlayerId player) {
        Seat seat = heldSeat(player);
        if (progress(seat).clock().expired()) {
            throw new Refusal(
                    ErrorCode.NOT_YOUR_TURN,
                    "Your time has run out, and a bot is finishing this turn. The next one is yours again.");
        }
        return seat;
    }

    public Seat heldSeat(PlayerId player) {
        Seat seat = room.seatOf(player)
                .orElseThrow(() -> new Refusal(ErrorCode.NOT_SEATED, "You have no seat in this match."));
        requireRunning();
        if (room.chair(seat).resigned()) {
            throw new Refusal(ErrorCode.NOT_SEATED, "You have given up your seat in this match.");
        }
        return seat;
    }

    /** Refuses a decision that was made on a version which no longer holds for that seat. */
    public void requireFresh(Seat seat, int seen) {
        if (seen > version) {
            throw new Refusal(
                    ErrorCode.STALE,
                    "You decided on version " + seen + ", but the match is only at version " + version + ".");
        }
        if (seen < progress(seat).changedAt()) {
            throw new Refusal(
                    ErrorCode.STALE,
                    "You decided on version " + seen + ", but the match has moved on to version " + version
                            + ". Look again.");
        }
    }

    public void requireRunning() {
        if (room.status() != Status.RUNNING) {
            throw new Refusal(
                    ErrorCode.MATCH_NOT_RUNNING,
                    room.status() == Status.OPEN ? "The match has not started yet." : "The match is over.");
        }
    }

    public Options<?, ?> options() {
        return Options.read(game().setup(), room.terms().options());
    }

    /** The dice of the entry that comes next. */
    public RecordingDice nextDice() {
        return new RecordingDice(room.terms().seed().dice(version + 1));
    }
}
