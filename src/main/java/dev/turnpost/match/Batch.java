package dev.turnpost.match;

import dev.turnpost.rules.Command;
import dev.turnpost.rules.Decision;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.codec.Notation;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** Several commands of one seat, which are accepted together or not at all. */
public record Batch(Seat seat, Actor by, List<Sent> commands) {
    public static final int MOST_COMMANDS = 100;

    private static final Dice NO_DICE = bound -> {
        throw new NoDice();
    };

    /**
     * What came of a batch. The change has one entry for each command that was played, from the first on.
     *
     * @param uncertain whether a preview stopped at a roll
     */
    public record Played(Change change, boolean uncertain) {}

    /** Stops after the first command that rolls, so that a refusal can never tell what the dice were. */
    public Change play(Match match, Instant now) {
        Change change = Change.none(match);
        AtomicBoolean rolled = new AtomicBoolean();
        for (int index = 0; index < commands.size() && !rolled.get(); index++) {
            Dice dice = change.after().nextDice();
            Dice watched = bound -> {
                rolled.set(true);
                return dice.below(bound);
            };
            Command command = read(match, index);
            List<Event> events = new ArrayList<>();
            decide(change, command, watched, events);
            change = change.then(now, Optional.of(seat), by, command, events);
        }
        return change;
    }

    /** Stops before the first step that would roll. The match's own dice are never touched. */
    public Played preview(Match match, Instant now) {
        Change change = Change.none(match);
        for (int index = 0; index < commands.size(); index++) {
            Command command = read(match, index);
            List<Event> events = new ArrayList<>();
            try {
                decide(change, command, NO_DICE, events);
            } catch (NoDice stop) {
                return new Played(
                        events.isEmpty() ? change : change.then(now, Optional.of(seat), by, command, events), true);
            }
            change = change.then(now, Optional.of(seat), by, command, events);
        }
        return new Played(change, false);
    }

    private Command read(Match match, int index) {
        try {
            return commands.get(index).read(match.game());
        } catch (Refusal refusal) {
            throw refusal.atIndex(index);
        }
    }

    private void decide(Change soFar, Command command, Dice dice, List<Event> events) {
        Match match = soFar.after();
        int index = soFar.entries().size();
        try {
            requireAwaited(match);
            Decision<? extends Event> decision = match.position().decide(seat, command, dice);
            if (decision instanceof Decision.Refused<?> refused) {
                throw new Refusal(Cause.ILLEGAL_COMMAND, refused.reason());
            }
            Aftermath.follow(match, ((Decision.Accepted<? extends Event>) decision).events(), dice, events);
        } catch (Refusal refusal) {
            String context = index == 0
                    ? ""
                    : " That was for \"" + Notation.print(command) + "\"; nothing before it was played either.";
            throw new Refusal(refusal.cause(), refusal.detail() + context).atIndex(index);
        }
    }

    private void requireAwaited(Match match) {
        match.requireRunning();
        List<Seat> awaited = match.awaited();
        if (!awaited.contains(seat)) {
            throw new Refusal(
                    Cause.NOT_YOUR_TURN, "It is not your turn: the match waits for " + Seat.named(awaited) + ".");
        }
    }

    private static final class NoDice extends RuntimeException {
        private NoDice() {
            super(null, null, false, false);
        }
    }
}
