package dev.turnpost.match.seating;

import dev.turnpost.match.Change;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.HouseRules;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.Room;
import dev.turnpost.match.Status;
import dev.turnpost.match.Terms;
import dev.turnpost.match.Visibility;
import dev.turnpost.match.log.Actor;
import dev.turnpost.match.log.Entry;
import dev.turnpost.match.log.MatchCommand;
import dev.turnpost.match.log.MatchEvent;
import dev.turnpost.match.time.TimeControl;
import dev.turnpost.rules.About;
import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Options;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Seed;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Malformed;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The life of a match before its start: creating, joining and leaving. */
public final class Seating {
    private Seating() {}

    /** What a host asks for. {@code options} is JSON that has not been checked yet. */
    public record Request(
            Game<?, ?, ?> game,
            PlayerId host,
            List<Chair> chairs,
            Object options,
            Visibility visibility,
            boolean autoStart,
            Optional<TimeControl> clock,
            Optional<HouseRules> house) {
        public Request(
                Game<?, ?, ?> game,
                PlayerId host,
                List<Chair> chairs,
                Object options,
                Visibility visibility,
                boolean autoStart,
                Optional<TimeControl> clock) {
            this(game, host, chairs, options, visibility, autoStart, clock, Optional.of(HouseRules.USUAL));
        }
    }

    public static Change create(MatchId id, Request request, Seed seed, Instant now) {
        return Starting.startIfFull(
                open(
                        id,
                        request,
                        request.game().about().revision(),
                        Optional.empty(),
                        seed,
                        MatchId.random().value(),
                        now),
                now);
    }

    /** The first entry alone. */
    public static Change open(
            MatchId id,
            Request request,
            int revision,
            Optional<Forking.Source> fork,
            Seed seed,
            String invite,
            Instant now) {
        Game<?, ?, ?> game = request.game();
        List<Chair> chairs = request.chairs();
        checkChairs(game.about(), chairs);
        Options<?, ?> options = checkedOptions(game, request.options(), chairs.size(), seed);
        Terms terms = new Terms(
                game.about().id(),
                request.host(),
                request.visibility(),
                request.autoStart(),
                request.clock(),
                options.json(),
                seed,
                invite,
                fork,
                Optional.empty(),
                request.house());
        Event created = new MatchEvent.Created(
                terms,
                chairs,
                Starting.isRated(game, terms, options, chairs),
                Starting.clock(terms, chairs),
                seed.hash());
        Optional<Seat> hostSeat = Chair.seatOf(request.host(), chairs);
        Entry first = new Entry(
                1, now, hostSeat, Actor.PLAYER, revision, new MatchCommand.Create(), List.of(created), List.of());
        return Change.creating(List.of(first), Match.from(id, game, first));
    }

    /** It makes a trial, so that a set-up that cannot be played is refused now and not when the last player joins. */
    public static Options<?, ?> checkedOptions(Game<?, ?, ?> game, Object json, int seats, Seed seed) {
        return Starting.checkingOptions(() -> {
            Options<?, ?> read = Options.read(game.setup(), json);
            read.open(seats, seed.dice(1));
            return read;
        });
    }

    public static Change join(Match match, PlayerId player, Instant now) {
        return join(match, player, Optional.empty(), now);
    }

    /** {@code asGuest} is the seat whose mailed code the player has shown. */
    public static Change join(Match match, PlayerId player, Optional<Seat> asGuest, Instant now) {
        Room room = match.room();
        room.seatOf(player).ifPresent(seat -> {
            throw new Refusal(ErrorCode.ALREADY_SEATED, "You already have seat " + seat + " in this match.");
        });
        if (room.status() == Status.ABORTED) {
            throw notOpen(match);
        }
        if (room.status() == Status.RUNNING && room.seatHeldFor(player).isPresent()) {
            return SeatChanges.takeOver(match, player, now);
        }
        Seat seat = room.seatHeldFor(player)
                .filter(held -> !room.started())
                .or(() -> asGuest.filter(room.seatsWhere(Chair.of(Chair.Hold.GUEST)::equals)::contains))
                .or(() -> room.firstSeat(Chair.OPEN::equals)
                        .filter(open -> !match.attendance().removed().contains(player)))
                .orElseThrow(() -> full(match));
        List<Event> taken = List.of(new MatchEvent.SeatTaken(seat, player));
        return Starting.startIfFull(
                Change.none(match).then(now, Optional.of(seat), Actor.PLAYER, new MatchCommand.Join(), taken), now);
    }

    /** Also the answer for somebody whom the host does not want, who is not told that. */
    public static Refusal full(Match match) {
        return new Refusal(
                ErrorCode.MATCH_FULL,
                match.room().started()
                        ? "The match has started without you. Every seat is taken."
                        : "Every seat is taken or held for somebody else.");
    }

    /** A player frees their seat, an invitee declines theirs, and the host calls the match off. */
    public static Change leave(Match match, PlayerId player, Instant now) {
        Room room = match.room();
        if (!room.members().contains(player)) {
            throw new Refusal(ErrorCode.NOT_SEATED, "You have no seat in this match.");
        }
        Optional<Seat> held = room.seatHeldFor(player);
        if (room.status() == Status.RUNNING && held.isPresent()) {
            return leaving(match, held, new MatchEvent.SeatChanged(held.get(), Chair.of(BotLevel.USUAL)), now);
        }
        if (room.status() != Status.OPEN) {
            throw notOpen(match);
        }
        Optional<Seat> seat = room.seatOf(player).or(() -> held);
        if (room.terms().host().equals(player)) {
            return leaving(match, seat, new MatchEvent.Aborted(MatchEvent.Aborted.Reason.HOST_LEFT), now);
        }
        boolean wasInvited =
                match.attendance().of(player).map(Attendance.Arrival::invited).orElse(true);
        return givingBack(match, seat.orElseThrow(), wasInvited, now);
    }

    public static Change declineAsGuest(Match match, Seat seat, Instant now) {
        return match.room().status() == Status.OPEN && match.room().chair(seat).equals(Chair.of(Chair.Hold.GUEST))
                ? givingBack(match, seat, true, now)
                : Change.none(match);
    }

    private static Change givingBack(Match match, Seat seat, boolean wasInvited, Instant now) {
        boolean holds = wasInvited && match.room().terms().houseRules().onDecline() == HouseRules.OnDecline.HOLD;
        return leaving(
                match,
                Optional.of(seat),
                holds ? new MatchEvent.SeatChanged(seat, Chair.of(Chair.Hold.CLOSED)) : new MatchEvent.SeatFreed(seat),
                now);
    }

    private static Change leaving(Match match, Optional<Seat> seat, Event event, Instant now) {
        return Change.none(match).then(now, seat, Actor.PLAYER, new MatchCommand.Leave(), List.of(event));
    }

    private static void checkChairs(About about, List<Chair> chairs) {
        if (!about.hasTableFor(chairs.size())) {
            String range = about.minSeats() == about.maxSeats() ? "" : about.minSeats() + " to ";
            throw Refusal.of(
                    ErrorCode.MALFORMED,
                    new Malformed(
                            "seats",
                            about.title() + " has " + range + Words.counted(about.maxSeats(), "seat") + ", not "
                                    + chairs.size() + "."));
        }
        Set<PlayerId> people = new HashSet<>();
        for (int i = 0; i < chairs.size(); i++) {
            if (!chairs.get(i).person().map(people::add).orElse(true)) {
                throw Refusal.of(
                        ErrorCode.MALFORMED, new Malformed("seats[" + i + "]", "A player holds one seat at most."));
            }
        }
    }

    static Refusal notOpen(Match match) {
        return new Refusal(
                ErrorCode.MATCH_NOT_OPEN,
                match.room().status() == Status.RUNNING
                        ? "The match has already started. The way out of it is to resign."
                        : "The match is over.");
    }
}
