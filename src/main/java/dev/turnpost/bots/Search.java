package dev.turnpost.bots;

import dev.turnpost.rules.Command;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Sight;
import java.time.Duration;
import java.util.Optional;

/**
 * A Monte Carlo tree search for any game. It starts from the game's estimate of each command, and then spends its budget
 * on looking deeper, most of it behind the commands that look best. With no budget, it looks one command ahead.
 */
final class Search {
    /** In the units that {@link Lookahead} counts. It is work and not time, so that a seed fixes a bot's play. */
    static final long BUDGET = 500_000;

    private Search() {}

    static <S extends Record, C extends Command, E extends Event> C choose(
            Sight<S, C, E> sight, Dice dice, long budget) {
        return choose(sight, dice, budget, Optional.empty());
    }

    static <S extends Record, C extends Command, E extends Event> C choose(
            Sight<S, C, E> sight, Dice dice, long budget, Optional<Duration> time) {
        Lookahead<S, C, E> lookahead = new Lookahead<>(sight, dice, budget);
        time.ifPresent(lookahead::allow);
        Node<S, C> root = Node.root(lookahead, dice.below(Integer.MAX_VALUE));
        while (root.hasChoice() && !root.isSolved() && !lookahead.isSpent()) {
            root.deepen();
        }
        return root.best();
    }
}
