package dev.turnpost.match.time;

import dev.turnpost.match.Change;
import dev.turnpost.match.Match;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Status;
import dev.turnpost.match.log.Actor;
import dev.turnpost.match.log.ClockEvent;
import dev.turnpost.match.log.MatchCommand;
import dev.turnpost.match.log.MatchEvent;
import dev.turnpost.match.seating.Resignation;
import dev.turnpost.match.turns.AutomaticSteps;
import dev.turnpost.match.turns.RecordingDice;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What the passing of time does to a match, and how vacations and outages hold it back. */
public final class Clocks {
    /** An open match is called off when nothing has happened in it for this long. */
    private static final Duration PATIENCE_TO_FILL = Duration.ofDays(14);

    /** A match with less than this for a turn is played at one sitting. */
    private static final Duration QUICK = Duration.ofHours(1);

    private static final int MOST_TIMEOUTS = 3;
    private static final int REMINDER_SHARE = 5;

    private Clocks() {}

    /** When the seat's own time runs out, if it is a person's and is awaited. */
    private static Optional<Instant> ownDeadline(Match match, Seat seat) {
        return match.room()
                .clock()
                .filter(control -> match.awaitedPerson(seat).isPresent())
                .map(match.progress(seat).clock()::deadline);
    }

    /** The earlier of the seat's own deadline and the end of the game's timer. */
    public static Optional<Instant> deadline(Match match, Seat seat) {
        Optional<Instant> timer = match.timer()
                .filter(it -> match.awaitedPerson(seat).isPresent())
                .map(GameTimer::endsAt);
        return ownDeadline(match, seat)
                .map(own -> timer.filter(own::isAfter).orElse(own))
                .or(() -> timer);
    }

    private static Optional<Instant> reminder(Match match, Seat seat) {
        return ownDeadline(match, seat)
                .map(deadline -> deadline.minus(match.progress(seat)
                        .clock()
                        .allowance(match.room().clock().orElseThrow())
                        .dividedBy(REMINDER_SHARE)));
    }

    /** The seats that have a fifth of their time left, or less. */
    public static List<Seat> toRemind(Match match, Instant now) {
        return Lists.filter(match.awaited(), seat -> hasCome(reminder(match, seat), now));
    }

    /** When the match must next be looked at. Reminders that were due by {@code remindedUpTo} have been made. */
    public static Optional<Instant> alarm(Match match, Instant remindedUpTo) {
        if (match.room().status() == Status.OPEN) {
            return Optional.of(match.updatedAt().plus(PATIENCE_TO_FILL));
        }
        List<Instant> times = new ArrayList<>();
        match.timer().ifPresent(timer -> times.add(timer.endsAt()));
        for (Seat seat : match.awaited()) {
            ownDeadline(match, seat).ifPresent(times::add);
            reminder(match, seat).filter(remindedUpTo::isBefore).ifPresent(times::add);
        }
        return times.isEmpty() ? Optional.empty() : Optional.of(Collections.min(times));
    }

    /** The first thing that is overdue, if anything is. */
    public static Change expire(Match match, Instant now) {
        if (match.room().status() == Status.OPEN && hasCome(alarm(match, now), now)) {
            Event expired = new MatchEvent.Aborted(MatchEvent.Aborted.Reason.EXPIRED);
            return Change.none(match)
                    .then(now, Optional.empty(), Actor.CLOCK, new MatchCommand.Expire(), List.of(expired));
        }
        Optional<Seat> late = match.awaited().stream()
                .filter(seat -> hasCome(ownDeadline(match, seat), now))
                .min(Comparator.comparing(seat -> ownDeadline(match, seat).orElseThrow()));
        Instant first = late.flatMap(seat -> ownDeadline(match, seat)).orElse(now);
        if (hasCome(match.timer().map(GameTimer::endsAt), first)) {
            RecordingDice dice = match.nextDice();
            List<Event> events = followed(
                    match, new ClockEvent.TimerExpired(), match.position().expireTimer(dice), dice);
            return Change.none(match)
                    .then(now, Optional.empty(), Actor.CLOCK, new MatchCommand.ExpireTimer(), events, dice.rolls());
        }
        return late.map(seat -> timeOut(match, seat, now)).orElseGet(() -> Change.none(match));
    }

    private static Change timeOut(Match match, Seat seat, Instant now) {
        int timeouts = match.progress(seat).clock().timeouts() + 1;
        Event timedOut = new ClockEvent.TimedOut(seat, timeouts);
        RecordingDice dice = match.nextDice();
        List<Event> events =
                timeouts >= MOST_TIMEOUTS || match.room().clock().orElseThrow().onTimeout() == OnTimeout.FORFEIT
                        ? Lists.concat(List.of(timedOut), Resignation.givingUp(match, seat, true))
                        : followed(match, timedOut, match.position().timeOut(seat, dice), dice);
        return Change.none(match)
                .then(now, Optional.of(seat), Actor.CLOCK, new MatchCommand.TimeOut(), events, dice.rolls());
    }

    private static List<Event> followed(Match match, Event cause, List<? extends Event> effects, Dice dice) {
        return Lists.concat(
                List.of(cause), new AutomaticSteps(match).follow(effects, dice).events());
    }

    /** Brings a player's clock into line with their vacation, which ends at {@code until}; empty if they have none. */
    public static Change pause(Match match, PlayerId player, Optional<Instant> until, Instant now) {
        Optional<Seat> seat = match.room().seatPlayedBy(player);
        if (seat.isEmpty() || match.room().clock().isEmpty()) {
            return Change.none(match);
        }
        Optional<Instant> wanted = until.filter(now::isBefore);
        Optional<Instant> logged =
                Optional.of(match.progress(seat.get()).clock().pausedUntil()).filter(now::isBefore);
        if (wanted.equals(logged)) {
            return Change.none(match);
        }
        Command command = wanted.isPresent() ? new MatchCommand.Pause() : new MatchCommand.Resume();
        Event event = wanted.isPresent()
                ? new ClockEvent.Paused(seat.get(), wanted.get())
                : new ClockEvent.Resumed(seat.get());
        return Change.none(match).then(now, seat, Actor.PLAYER, command, List.of(event));
    }

    /** Whether a vacation that began then holds that player's clock. It does not in a quick match that they joined during it. */
    public static boolean isCovered(Match match, PlayerId player, Instant vacationBegan) {
        return match.room()
                        .clock()
                        .filter(control -> control.perTurn().compareTo(QUICK) < 0)
                        .isEmpty()
                || match.attendance()
                        .of(player)
                        .filter(arrival -> arrival.at().isBefore(vacationBegan))
                        .isPresent();
    }

    /** Gives back the outages that have ended since the match's last entry. It must come before any other entry. */
    public static Change restore(Match match, List<ClockEvent.TimeRestored> outages, Instant now) {
        List<ClockEvent.TimeRestored> owed =
                Lists.filter(outages, outage -> match.updatedAt().isBefore(outage.to()));
        if (owed.isEmpty()
                || match.room().status() != Status.RUNNING
                || alarm(match, now).isEmpty()) {
            return Change.none(match);
        }
        // Another node's clock may be ahead, and an entry from before the outage's end would be owed it again.
        Instant at = Collections.max(List.of(now, owed.get(owed.size() - 1).to()));
        return Change.none(match).then(at, Optional.empty(), Actor.SERVER, new MatchCommand.RestoreTime(), owed);
    }

    /** For a match whose last entry was written while the server's clock ran ahead. */
    public static Change setBack(Match match, Instant now) {
        return match.room().status() != Status.RUNNING
                        || alarm(match, now).isEmpty()
                        || !now.isBefore(match.updatedAt())
                ? Change.none(match)
                : Change.none(match)
                        .then(
                                now,
                                Optional.empty(),
                                Actor.SERVER,
                                new MatchCommand.RestoreTime(),
                                List.of(new ClockEvent.TimeRestored(match.updatedAt(), now)));
    }

    private static boolean hasCome(Optional<Instant> time, Instant now) {
        return time.filter(it -> !it.isAfter(now)).isPresent();
    }
}
