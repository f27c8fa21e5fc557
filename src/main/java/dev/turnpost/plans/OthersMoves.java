package dev.turnpost.plans;

import dev.turnpost.match.log.Entry;
import dev.turnpost.match.log.Roll;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Decision;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Sight;
import dev.turnpost.rules.Viewer;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What the other seats have played since a plan was saved or last moved.
 *
 * @param before the position before those entries
 * @param seat the plan's
 */
record OthersMoves(Game<?, ?, ?> game, Supplier<Position<?, ?, ?>> before, List<Entry> entries, Seat seat) {
    /** As the plan's owner may know them. */
    List<Command> commands() {
        return Lists.map(
                Lists.filter(entries, this::isTheirs),
                entry -> Sight.of(game, entry.command(), entry.seat().orElseThrow(), Viewer.at(seat)));
    }

    /** Whether those commands in their place, with the same rolls, would have led to the same position. */
    boolean amountTo(List<Command> expected) {
        List<Command> known = commands();
        // Comparing positions would tell whether a guess at a secret command was right.
        boolean areOpen = known.equals(Lists.map(Lists.filter(entries, this::isTheirs), Entry::command));
        return expected.equals(known) || (areOpen && expected.size() == known.size() && hasSameEffect(expected));
    }

    private boolean hasSameEffect(List<Command> expected) {
        Iterator<Command> substitutes = expected.iterator();
        Position<?, ?, ?> actual = before.get();
        Position<?, ?, ?> imagined = actual;
        for (Entry entry : entries) {
            List<? extends Event> events = entry.eventsOfGame();
            if (isTheirs(entry)) {
                Seat mover = entry.seat().orElseThrow();
                Dice dice = Roll.again(entry.rolls());
                if (imagined.result().isPresent()
                        || !imagined.awaited().containsKey(mover)
                        || !(imagined.decide(mover, substitutes.next(), dice)
                                instanceof Decision.Accepted<? extends Event> accepted)) {
                    return false;
                }
                imagined = imagined.after(accepted.events()).settle(dice, step -> {});
            } else if (events.isEmpty() || imagined.equals(actual)) {
                imagined = imagined.after(events);
            } else {
                return false;
            }
            actual = actual.after(events);
        }
        return imagined.equals(actual);
    }

    private boolean isTheirs(Entry entry) {
        return entry.isMove() && !entry.seat().equals(Optional.of(seat));
    }
}
