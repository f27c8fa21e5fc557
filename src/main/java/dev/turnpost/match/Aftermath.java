package dev.turnpost.match;

import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Event;
import java.util.List;

/** What follows from a set-up or a command with nobody's say: the game's automatic steps, and then its result. */
final class Aftermath {
    private Aftermath() {}

    /** Adds to {@code events} step by step, so that it keeps the steps taken if the dice throw. */
    static void follow(Match match, List<? extends Event> causes, Dice dice, List<Event> events) {
        events.addAll(causes);
        match.position()
                .after(causes)
                .settle(dice, events::addAll)
                .result()
                .ifPresent(result ->
                        events.add(new MatchEvent.Finished(Resignation.withoutLeavers(result, match.room()))));
    }
}
