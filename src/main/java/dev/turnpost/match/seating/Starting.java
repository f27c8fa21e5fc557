package dev.turnpost.match.seating;

import dev.turnpost.match.Change;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.Match;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.Room;
import dev.turnpost.match.Status;
import dev.turnpost.match.Terms;
import dev.turnpost.match.log.Actor;
import dev.turnpost.match.log.MatchCommand;
import dev.turnpost.match.log.MatchEvent;
import dev.turnpost.match.time.TimeControl;
import dev.turnpost.match.turns.AutomaticSteps;
import dev.turnpost.match.turns.RecordingDice;
import dev.turnpost.rules.About;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Options;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Malformed;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The start of a match, and the clock and the rating that its seats give it. */
public final class Starting {
    private Starting() {}

    public static Change start(Match match, PlayerId player, Instant now) {
        Room room = match.room();
        if (!room.terms().host().equals(player)) {
            throw new Refusal(ErrorCode.NOT_HOST, "Only the host may start the match.");
        }
        if (room.status() != Status.OPEN) {
            throw Seating.notOpen(match);
        }
        About about = match.game().about();
        int seated = room.seatsWhere(Chair::isTaken).size();
        // A fork has a position for all of its seats.
        int needed =
                match.position().isInitial() ? about.minSeats() : room.chairs().size();
        if (seated < needed) {
            throw new Refusal(
                    ErrorCode.TOO_FEW_PLAYERS,
                    about.title() + " needs " + Words.counted(needed, "seat") + " taken; this match has " + seated
                            + ".");
        }
        return begin(Change.none(match), Actor.PLAYER, now);
    }

    public static Change startIfFull(Change change, Instant now) {
        Room room = change.after().room();
        boolean due = room.status() == Status.OPEN
                && room.terms().autoStart()
                && room.chairs().stream().allMatch(Chair::isTaken);
        return due ? begin(change, Actor.SERVER, now) : change;
    }

    private static Change begin(Change change, Actor by, Instant now) {
        Match match = change.after();
        List<Chair> taken =
                match.room().chairs().stream().filter(Chair::isTaken).toList();
        Options<?, ?> options = match.options();
        RecordingDice dice = match.nextDice();
        List<Event> events = new ArrayList<>();
        events.add(new MatchEvent.Started(
                match.room().seatsWhere(chair -> !chair.isTaken()),
                isRated(match.game(), match.room().terms(), options, taken),
                clock(match.room().terms(), taken),
                drawnOrder(match.room())));
        List<? extends Event> setUp = match.position().isInitial()
                ? checkingOptions(() -> options.open(taken.size(), dice, match.revision()))
                : List.of();
        events.addAll(new AutomaticSteps(match).follow(setUp, dice).events());
        return change.then(now, Optional.empty(), by, new MatchCommand.Start(), events, dice.rolls());
    }

    /** The lot has dice of its own, those of version 0, so that the set-up rolls as it would without it. */
    private static Optional<List<Seat>> drawnOrder(Room room) {
        return Optional.of(room.seatsWhere(Chair::isTaken))
                .filter(taken -> room.terms().houseRules().randomSeats())
                .map(taken -> room.terms().seed().dice(0).draw(taken, taken.size()));
    }

    /** The room with the clock and the rating that its chairs now give it. */
    public static Room asItWouldStart(Match match) {
        Room room = match.room();
        return room.status() != Status.OPEN
                ? room
                : new Room(
                        room.terms(),
                        room.status(),
                        false,
                        room.chairs(),
                        isRated(match.game(), room.terms(), match.options(), room.chairs()),
                        clock(room.terms(), room.chairs()),
                        room.result(),
                        room.ratings());
    }

    static boolean isRated(Game<?, ?, ?> game, Terms terms, Options<?, ?> options, List<Chair> chairs) {
        return game.about().mode() == About.Mode.COMPETITIVE
                && chairs.size() > 1
                && terms.fork().isEmpty()
                && !terms.houseRules().unrated()
                && options.isStandard()
                && chairs.stream().allMatch(chair -> chair.bot().isEmpty());
    }

    static Optional<TimeControl> clock(Terms terms, List<Chair> chairs) {
        return terms.clock()
                .or(() -> TimeControl.usualFor(chairs)
                        .filter(usual -> !terms.houseRules().noClock()));
    }

    static <T> T checkingOptions(Supplier<T> work) {
        try {
            return work.get();
        } catch (Malformed fault) {
            throw Refusal.of(ErrorCode.INVALID_OPTIONS, fault.within("options"));
        }
    }
}
