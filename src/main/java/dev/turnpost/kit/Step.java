package dev.turnpost.kit;

import dev.turnpost.rules.Command;
import dev.turnpost.rules.Decision;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Options;
import dev.turnpost.rules.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The set-up or one command with its automatic steps: what one entry of a log would hold.
 *
 * @param move empty for the set-up
 * @param frames the position after each event
 * @param bounds of its rolls, in order
 * @param beforeRoll how many of the events a preview would show
 */
record Step<S extends Record, C extends Command, E extends Event>(
        Position<S, C, E> before,
        Optional<Move<C>> move,
        Luck luck,
        Optional<String> refusal,
        List<E> events,
        List<Position<S, C, E>> frames,
        List<Integer> bounds,
        int beforeRoll) {

    /** Takes steps of one match, which need not be the one that is really played. */
    record Taker<S extends Record, C extends Command, E extends Event>(Options<?, E> options, int seats) {
        Step<S, C, E> take(Position<S, C, E> before, Optional<Move<C>> move, Luck luck) {
            List<Integer> bounds = new ArrayList<>();
            Dice dice = bound -> {
                bounds.add(bound);
                return luck.roll(bounds.size() - 1, bound);
            };
            Decision<E> decision = move.map(it -> before.decide(it.seat(), it.command(), dice))
                    .orElseGet(() -> Decision.accept(options.open(seats, dice)));
            if (decision instanceof Decision.Refused<E> refused) {
                return new Step<>(before, move, luck, Optional.of(refused.reason()), List.of(), List.of(), bounds, 0);
            }
            List<E> events = new ArrayList<>(decision.orThrow());
            AtomicInteger certain = new AtomicInteger(bounds.isEmpty() ? events.size() : 0);
            before.after(events).settle(dice, automatic -> {
                events.addAll(automatic.events());
                if (bounds.isEmpty()) {
                    certain.set(events.size());
                }
            });
            List<Position<S, C, E>> frames = new ArrayList<>();
            for (E event : events) {
                frames.add((frames.isEmpty() ? before : frames.get(frames.size() - 1)).after(List.of(event)));
            }
            return new Step<>(before, move, luck, Optional.empty(), events, frames, bounds, certain.get());
        }
    }

    Position<S, C, E> after() {
        return after(events.size());
    }

    Position<S, C, E> after(int count) {
        return count == 0 ? before : frames.get(count - 1);
    }

    boolean rolled() {
        return !bounds.isEmpty();
    }

    /** {@link Dice#reveal} is a roll with one face. */
    boolean revealed() {
        return bounds.contains(1);
    }

    /** A preview shows nothing, and says that it is uncertain. */
    boolean isUndecided() {
        return rolled() && beforeRoll == 0;
    }
}
