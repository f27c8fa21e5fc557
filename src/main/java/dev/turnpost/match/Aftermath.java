package dev.turnpost.match;

import dev.turnpost.rules.Command;
import dev.turnpost.rules.Decision;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** What follows from a set-up or a command with nobody's say: the game's automatic steps, and then its result. */
final class Aftermath {
    private final Match match;
    private final List<Event> events = new ArrayList<>();
    private final List<Step> unclaimed = new ArrayList<>();

    private record Step(Position<?, ?, ?> before, Position<?, ?, ?> after) {
        boolean isWhatComesOf(Seat seat, Command command) {
            if (!before.awaited().containsKey(seat)) {
                return false;
            }
            AtomicBoolean rolled = new AtomicBoolean();
            Decision<? extends Event> decision = before.decide(seat, command, bound -> {
                rolled.set(true);
                return 0;
            });
            return !rolled.get()
                    && decision instanceof Decision.Accepted<? extends Event> accepted
                    && before.after(accepted.events()).equals(after);
        }
    }

    Aftermath(Match match) {
        this.match = match;
    }

    /** Keeps the steps that are complete if the dice throw. */
    Aftermath follow(List<? extends Event> causes, Dice dice) {
        events.addAll(causes);
        Position<?, ?, ?> start = match.position().after(causes);
        start.settle(dice, step -> {
                    Position<?, ?, ?> before = unclaimed.isEmpty() ? start : unclaimed.get(unclaimed.size() - 1).after;
                    unclaimed.add(new Step(before, before.after(step)));
                    events.addAll(step);
                })
                .result()
                .ifPresent(result ->
                        events.add(new MatchEvent.Finished(Resignation.withoutLeavers(result, match.room()))));
        return this;
    }

    List<Event> events() {
        return List.copyOf(events);
    }

    /** Whether one of the steps was this command, made by the server for that seat. Each can be claimed once. */
    boolean claimStep(Seat seat, Command command) {
        return unclaimed.stream()
                .filter(step -> step.isWhatComesOf(seat, command))
                .findFirst()
                .map(unclaimed::remove)
                .orElse(false);
    }
}
