package dev.turnpost.match.turns;

import dev.turnpost.match.Change;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.Match;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.log.Actor;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Decision;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.codec.Notation;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Several commands of one seat, which are accepted together or not at all. */
public record CommandBatch(Seat seat, Actor by, List<SentCommand> commands) {
    public static final int MOST_COMMANDS = 100;

    private static final Dice NO_DICE = bound -> {
        throw new NoDice();
    };

    /**
     * What came of a preview.
     *
     * @param uncertain whether it stopped at a roll
     * @param undecided the command that would be played next, if it is itself what rolls
     */
    public record Played(Change change, boolean uncertain, Optional<Command> undecided) {}

    /** Stops after the first command that rolls, so that a refusal can never tell what the dice were. */
    public Change play(Match match, Instant now) {
        Progress progress = new Progress(match, now);
        boolean rolled = false;
        while (progress.hasNext() && !rolled) {
            RecordingDice dice = progress.change.after().nextDice();
            progress.next(dice);
            rolled = !dice.rolls().isEmpty();
        }
        progress.sendForced();
        return progress.change;
    }

    /** Stops before the first step that would roll. The match's own dice are never touched. */
    public Played preview(Match match, Instant now) {
        Progress progress = new Progress(match, now);
        try {
            while (progress.hasNext()) {
                progress.next(new RecordingDice(NO_DICE));
            }
            return new Played(progress.change, false, Optional.empty());
        } catch (NoDice stop) {
            return new Played(progress.change, true, progress.deciding);
        }
    }

    private final class Progress {
        private final Instant now;
        private Change change;
        private AutomaticSteps last;
        private Optional<Command> deciding = Optional.empty();

        Progress(Match match, Instant now) {
            this.now = now;
            this.change = Change.none(match);
            this.last = new AutomaticSteps(match);
        }

        boolean hasNext() {
            return change.commandsUsed() < commands.size();
        }

        void next(RecordingDice dice) {
            int index = change.commandsUsed();
            Command command;
            try {
                command = commands.get(index).read(change.after().game());
            } catch (Refusal refusal) {
                throw refusal.atIndex(index);
            }
            try {
                deciding = Optional.of(command);
                List<? extends Event> causes = decide(change.after(), command, dice);
                deciding = Optional.empty();
                follow(seat, by, command, causes, dice);
            } catch (Refusal refusal) {
                // A player who writes out a whole turn need not foresee which of its commands the server will make.
                if (refusal.isOfABrokenMatch()) {
                    throw refusal;
                }
                if (!last.claimStep(seat, command)) {
                    String context = index == 0
                            ? ""
                            : " That was for \"" + Notation.print(command) + "\"; nothing before it was played either.";
                    throw new Refusal(refusal.cause(), refusal.detail() + context).atIndex(index);
                }
                change = change.withCommandsUsed(index + 1);
            }
        }

        /** Nothing in their entries tells them from commands that were sent. */
        void sendForced() {
            int used = change.commandsUsed();
            for (Optional<Position.Forced> due = forced(); due.isPresent(); due = forced()) {
                Match match = change.after();
                Seat mover = due.get().seat();
                Command command = due.get().command();
                Actor actor = match.bot(mover).isPresent()
                        ? Actor.BOT
                        : mover.equals(seat) && by == Actor.PLAN ? by : Actor.PLAYER;
                // A roll may have cut the batch short just before this very command.
                used += mover.equals(seat) && used < commands.size() && isSent(used, command) ? 1 : 0;
                RecordingDice dice = match.nextDice();
                follow(
                        mover,
                        actor,
                        command,
                        match.position().decide(mover, command, dice).orThrow(),
                        dice);
            }
            change = change.withCommandsUsed(used);
        }

        private Optional<Position.Forced> forced() {
            return change.after().room().isOver()
                    ? Optional.empty()
                    : change.after().position().forced();
        }

        private boolean isSent(int index, Command command) {
            try {
                return commands.get(index).read(change.after().game()).equals(command);
            } catch (Refusal unreadable) {
                return false;
            }
        }

        private void follow(
                Seat mover, Actor actor, Command command, List<? extends Event> causes, RecordingDice dice) {
            last = new AutomaticSteps(change.after());
            try {
                last.follow(causes, dice);
            } finally {
                // A preview keeps the steps that came before the roll at which it stops.
                change = change.then(now, Optional.of(mover), actor, command, last.events(), dice.rolls());
            }
        }
    }

    private List<? extends Event> decide(Match match, Command command, Dice dice) {
        match.requireRunning();
        if (!match.awaited().contains(seat)) {
            throw new Refusal(
                    ErrorCode.NOT_YOUR_TURN,
                    "It is not your turn: the match waits for " + Seat.named(match.awaited()) + ".");
        }
        Decision<? extends Event> decision = match.position().decide(seat, command, dice);
        if (decision instanceof Decision.Refused<?> refused) {
            throw new Refusal(ErrorCode.ILLEGAL_COMMAND, refused.reason());
        }
        return ((Decision.Accepted<? extends Event>) decision).events();
    }

    private static final class NoDice extends RuntimeException {
        private NoDice() {
            super(null, null, false, false);
        }
    }
}
