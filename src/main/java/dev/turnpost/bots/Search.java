package dev.turnpost.bots;

import dev.turnpost.rules.Command;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Sight;
import dev.turnpost.rules.WatchedDice;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * A Monte Carlo tree search for any game. It starts from the game's estimate of each command, and then spends its budget
 * on looking deeper, most of it behind the commands that look best. With no budget, it looks one command ahead.
 */
final class Search<S extends Record, C extends Command, E extends Event> {
    /** In the units that {@link Lookahead} counts. It is work and not time, so that a seed fixes a bot's play. */
    static final long BUDGET = 500_000;

    /** A command that is this far ahead of the next, where 0.5 is a clear lead in the match, needs no more thought. */
    private static final double OBVIOUS = 0.25;

    private final Lookahead<S, C, E> lookahead;
    private Node<S, C> root;

    private Search(Lookahead<S, C, E> lookahead, Node<S, C> root) {
        this.lookahead = lookahead;
        this.root = root;
    }

    static <S extends Record, C extends Command, E extends Event> Search<S, C, E> from(
            Sight<S, C, E> sight, Dice dice, long budget, Optional<Duration> time) {
        Lookahead<S, C, E> lookahead = new Lookahead<>(sight, dice, budget);
        time.ifPresent(lookahead::allow);
        return new Search<>(lookahead, Node.root(lookahead, dice.below(Integer.MAX_VALUE)));
    }

    static <S extends Record, C extends Command, E extends Event> C choose(
            Sight<S, C, E> sight, Dice dice, long budget) {
        return from(sight, dice, budget, Optional.empty()).best();
    }

    C best() {
        return bestUnless(() -> false);
    }

    /** Like {@link #best}, but after an eighth of the budget it stops as soon as the choice is obvious. */
    C bestOnceClear() {
        long afterAFirstLook = budgetLeft() - budgetLeft() / 8;
        return bestUnless(() -> budgetLeft() <= afterAFirstLook && root.lead() >= OBVIOUS);
    }

    private C bestUnless(BooleanSupplier isClear) {
        while (root.hasChoice() && !root.isSolved() && !lookahead.isSpent() && !isClear.getAsBoolean()) {
            root.deepen();
        }
        return root.best();
    }

    /** For a game without secrets. If the best command has led where it was expected to, all that was found behind it still holds. */
    boolean movesOnTo(Sight<?, ?, ?> sight, long budget) {
        Optional<Node<S, C>> next =
                root.afterBest(sight.imagine(WatchedDice.forTrial()).state());
        next.ifPresent(node -> {
            root = node;
            lookahead.grant(budget);
        });
        return next.isPresent();
    }

    long budgetLeft() {
        return lookahead.budget();
    }
}
