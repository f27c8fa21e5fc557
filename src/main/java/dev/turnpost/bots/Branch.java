package dev.turnpost.bots;

import dev.turnpost.rules.Command;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.WatchedDice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.function.Function;

/** A command or a roll, with the states that it has been seen to lead to: one, unless luck has a say. */
final class Branch<S extends Record, C extends Command> {
    /** New luck is tried while the outcomes are fewer than this times the square root of the visits. */
    private static final int WIDTH = 2;

    /** An estimate from before a roll counts as this many outcomes, so that one lucky roll does not sway the search. */
    private static final int EXPECTATION = 2;

    private final Lookahead<S, C, ?> lookahead;
    private final Optional<C> command;
    private final long luck;
    private final Function<Dice, S> outcome;
    private final List<Node<S, C>> outcomes = new ArrayList<>(1);
    private OptionalDouble expected = OptionalDouble.empty();
    private boolean certain;
    private int visits;
    private double worth;

    Branch(Lookahead<S, C, ?> lookahead, Optional<C> command, long luck, Function<Dice, S> outcome) {
        this.lookahead = lookahead;
        this.command = command;
        this.luck = luck;
        this.outcome = outcome;
        worth = sample().worth();
    }

    void expect(double estimate) {
        expected = OptionalDouble.of(estimate);
        average();
    }

    Optional<C> command() {
        return command;
    }

    Optional<Node<S, C>> certainOutcome() {
        return certain ? Optional.of(outcomes.get(0)) : Optional.empty();
    }

    double worth() {
        return worth;
    }

    int visits() {
        return visits;
    }

    boolean isFirm() {
        return outcomes.get(0).isFirm();
    }

    boolean isSolved() {
        return certain && outcomes.get(0).isSolved();
    }

    /** Tries new luck, or looks deeper behind each known outcome in turn. */
    void deepen() {
        visits++;
        Node<S, C> node = outcomes.get(visits % outcomes.size());
        boolean fresh = !certain && isFirm() && (node.isSolved() || outcomes.size() < WIDTH * Math.sqrt(visits));
        if (fresh) {
            node = sample();
        }
        if (!node.isSolved() && (!fresh || !node.isFirm())) {
            node.deepen();
        }
        average();
    }

    private void average() {
        double sum = EXPECTATION * expected.orElse(0);
        for (Node<S, C> each : outcomes) {
            sum += each.worth();
        }
        worth = sum / (outcomes.size() + (expected.isPresent() ? EXPECTATION : 0));
    }

    private Node<S, C> sample() {
        long seed = luck * 1_000_003 + outcomes.size();
        WatchedDice dice = new WatchedDice(new SplittableRandom(seed)::nextInt);
        S state = outcome.apply(dice);
        certain = outcomes.isEmpty() && !dice.wereRolled();
        Node<S, C> node = new Node<>(
                lookahead, state, () -> outcome.apply(new SplittableRandom(seed)::nextInt), certain ? luck : seed);
        outcomes.add(node);
        return node;
    }
}
